<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import type { Listing } from '@main/features/force/catalog'
import type { Descriptor } from '@main/rules/force'
import { act, save } from '@/api/command'
import type { Draft } from '@/api/types'
import { useBonusTargets } from '@/features/cast/effects/useBonusTargets'
import ChipSet from '@/ui/ChipSet.vue'
import { choicesOf } from '@/ui/choices'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TagList from '@/ui/TagList.vue'
import TierTable from './TierTable.vue'

type Changes = Omit<Draft<'catalog.edit'>, 'id'>

const { listing } = defineProps<{ listing: Listing }>()
const targets = useBonusTargets()
const edit = (changes: Changes) => save('catalog.edit', { id: listing.id, ...changes })
const choose = (changes: Changes) => act('catalog.edit', { id: listing.id, ...changes })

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
      <PanelBox v-else title="How it works" rule="F8">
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
            :value="listing.duration"
            :save="(duration) => edit({ duration })"
          />
        </div>
        <p class="muted small">
          Type instant, brief (to the end of the turn), encounter, removed (until you end it), or a time such as 5
          rounds.
        </p>
      </PanelBox>
      <PanelBox title="Tiers">
        <TierTable :tiers="listing.tiers" :save="(tiers) => edit({ tiers })" />
        <label class="row wrap">
          <span class="muted">A tier’s bonus applies to</span>
          <SelectInput
            class="fit"
            :choices="[{ value: '', label: 'Nothing' }, ...targets]"
            :model-value="listing.applies ?? ''"
            @update:model-value="choose({ applies: $event || null })"
          />
        </label>
      </PanelBox>
      <PanelBox v-if="listing.kind !== 'regimen'" title="Unleashed">
        <InlineEdit
          label="Unleashed option"
          placeholder="What it does when Unleashed, if it can be"
          :title="listing.unleashed"
          :value="listing.unleashed"
          :save="(unleashed) => edit({ unleashed })"
        />
      </PanelBox>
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

.short {
  width: 80px;
}
</style>
