<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import type { Part } from '@main/features/force/catalog'
import type { Descriptor } from '@main/rules/force'
import { act, run, save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft, Output } from '@/api/types'
import { useBonusTargets } from '@/features/cast/effects/useBonusTargets'
import ChipSet from '@/ui/ChipSet.vue'
import { choicesOf } from '@/ui/choices'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TagList from '@/ui/TagList.vue'
import { openDialog } from '@/ui/useDialogs'
import AimDialog from './AimDialog.vue'
import PartList from './PartList.vue'
import WaysPanel from './WaysPanel.vue'
import TierTable from './TierTable.vue'

type Changes = Omit<Draft<'catalog.edit'>, 'id'>

const { listing } = defineProps<{ listing: Output<'catalog.list'>[number] }>()
const targets = useBonusTargets()
const edit = (changes: Changes) => save('catalog.edit', { id: listing.id, ...changes })
const choose = (changes: Changes) => act('catalog.edit', { id: listing.id, ...changes })
const builder = useQuery('catalog.parts', () => ({}))
const storeIn = (place: keyof typeof PLACES | 'parts') => (parts: Part[]) =>
  run('catalog.edit', { id: listing.id, works: { [place]: parts } })
const storeInTier = (index: number) => (parts: Part[]) =>
  run('catalog.edit', {
    id: listing.id,
    tiers: listing.tiers.map((tier, at) => (at === index ? { ...tier, parts } : tier)),
  })

const PLACES = { forcePoint: 'Force Point', destinyPoint: 'Destiny Point', unleashed: 'Unleashed' }

const DESCRIPTORS = choicesOf<Descriptor>({
  dark: 'Dark side',
  light: 'Light side',
  reaction: 'Reaction',
  'self-enhancing': 'Enhances the user',
  'other-enhancing': 'Enhances another',
  perception: 'Perception',
  telekinetic: 'Telekinetic',
  'mind-affecting': 'Mind-affecting',
})
</script>

<template>
  <div class="stack editor">
    <div class="row">
      <InlineEdit class="figure name grow" label="Name" :value="listing.name" :save="(name) => edit({ name })" />
      <button class="button small quiet" @click="act('catalog.delete', { id: listing.id })"><Trash2 />Delete</button>
    </div>
    <PanelBox v-if="listing.kind === 'sphere'" title="Talents" rule="P2">
      <TagList noun="talent" :tags="listing.talents" :save="(talents) => edit({ talents })" />
    </PanelBox>
    <template v-else>
      <PanelBox v-if="listing.kind === 'regimen'" title="Practice" rule="F7">
        <div class="row">
          <span class="muted">Hours of practice</span>
          <InlineEdit
            class="short"
            label="Hours of practice"
            placeholder="Not set"
            :value="listing.hours"
            :save="(hours) => edit({ hours: numberIn(hours) })"
          />
        </div>
      </PanelBox>
      <PanelBox v-else title="How it works" :rule="listing.works.rule ?? 'F8'">
        <InlineEdit
          label="What it does"
          placeholder="What it does, for its card"
          :title="listing.text"
          :value="listing.text"
          :save="(text) => edit({ text })"
        />
        <div class="row">
          <span class="grow">{{ listing.wording.summary }}</span>
          <button class="button small" @click="openDialog(AimDialog, { listing })">Change…</button>
        </div>
        <ChipSet
          label="Descriptors"
          :choices="DESCRIPTORS"
          :model-value="listing.descriptors"
          @update:model-value="choose({ descriptors: [...$event] })"
        />
        <div class="row">
          <span class="muted">Duration</span>
          <InlineEdit
            class="grow"
            label="Duration"
            list="durations"
            title="Choose one, or type a time such as 5 rounds"
            :value="listing.duration"
            :save="(duration) => edit({ duration })"
          />
        </div>
        <datalist id="durations">
          <option v-for="(label, value) in builder?.durations" :key="value" :value="value">{{ label }}</option>
        </datalist>
      </PanelBox>
      <PanelBox v-if="listing.kind !== 'regimen'" title="On a success">
        <PartList
          label="On a success"
          :parts="listing.works.parts"
          :texts="listing.wording.parts.parts"
          :store="storeIn('parts')"
        />
      </PanelBox>
      <PanelBox title="Tiers">
        <TierTable :tiers="listing.tiers" :save="(tiers) => edit({ tiers })">
          <template v-if="listing.kind !== 'regimen'" #default="{ tier, index }">
            <PartList
              :label="`At DC ${tier.dc}`"
              :parts="tier.parts"
              :texts="listing.wording.parts.tiers[index]"
              :store="storeInTier(index)"
            />
          </template>
        </TierTable>
        <label v-if="listing.applies || (listing.tiers.length && !listing.works.parts?.length)" class="row wrap">
          <span class="muted">A tier’s bonus applies to</span>
          <SelectInput
            class="fit"
            :choices="[{ value: '', label: 'Nothing' }, ...targets]"
            :model-value="listing.applies ?? ''"
            @update:model-value="choose({ applies: $event || null })"
          />
        </label>
      </PanelBox>
      <PanelBox v-if="listing.kind !== 'regimen'" title="Options">
        <div v-for="(label, place) in PLACES" :key="place" class="row">
          <span class="muted place">{{ label }}</span>
          <PartList
            class="grow"
            :label="label"
            :parts="listing.works[place]"
            :texts="listing.wording.parts[place]"
            :store="storeIn(place)"
          />
        </div>
        <InlineEdit
          label="Unleashed option"
          placeholder="Anything else that it does when Unleashed"
          :title="listing.unleashed"
          :value="listing.unleashed"
          :save="(unleashed) => edit({ unleashed })"
        />
      </PanelBox>
      <WaysPanel v-if="listing.kind !== 'regimen'" :listing="listing" />
    </template>
  </div>
</template>

<style scoped>
.editor {
  max-width: 860px;
}

.name {
  font-size: 19px;
}

.place {
  width: 100px;
}

.short {
  width: 80px;
}
</style>
