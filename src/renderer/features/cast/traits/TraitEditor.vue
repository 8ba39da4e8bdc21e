<script setup lang="ts">
import { Plus, RotateCcw, Trash2, X } from '@lucide/vue'
import type { Mark } from '@main/features/cast/modifiers'
import type { TraitView } from '@main/features/cast/traits'
import { computed } from 'vue'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft } from '@/api/types'
import { choicesOf } from '@/ui/choices'
import IconButton from '@/ui/IconButton.vue'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { openDialog } from '@/ui/useDialogs'
import { TRAIT_KINDS } from './kinds'
import ModifierDialog from './ModifierDialog.vue'

type Changes = Omit<Draft<'traits.edit'>, 'key'>

const { trait } = defineProps<{ trait: TraitView }>()
const terms = useQuery('traits.terms')
const conditions = useQuery('traits.list', () => ({ kind: 'condition' as const }))
const edit = (changes: Changes) => save('traits.edit', { key: trait.key, ...changes })
const choose = (changes: Changes) => act('traits.edit', { key: trait.key, ...changes })

const OFFERED = choicesOf({ any: 'Any attack', melee: 'Melee', ranged: 'Ranged' })
const SWIFTS = ['Nothing more', 'A swift action', 'Two swifts', 'Three swifts'].map((label, value) => ({
  value,
  label,
}))

/** Whatever it does, or could do, that is not a number. */
const effects = computed(() => {
  const marks = Object.entries(terms.value?.marks ?? {}).map(([mark, label]) => ({
    label,
    held: trait.marks.includes(mark as Mark),
    added: { marks: [...trait.marks, mark as Mark] },
    removed: { marks: trait.marks.filter((each) => each !== mark) },
  }))
  if (trait.kind === 'option') return marks
  const part = trait.kind === 'feat' ? 'prevents' : 'includes'
  const others = (conditions.value ?? []).filter(({ key }) => key !== trait.key)
  return [
    ...marks,
    ...others.map(({ key, name }) => ({
      label: `${part === 'prevents' ? 'Never' : 'Also'} ${name.toLowerCase()}`,
      held: trait[part].includes(key),
      added: { [part]: [...trait[part], key] },
      removed: { [part]: trait[part].filter((each) => each !== key) },
    })),
  ]
})
const unheld = computed(() =>
  effects.value.filter(({ held }) => !held).map(({ label, added }) => ({ label, value: added as Changes | null })),
)
</script>

<template>
  <div class="stack editor">
    <div class="row">
      <InlineEdit class="figure name grow" label="Name" :value="trait.name" :save="(name) => edit({ name })" />
      <button
        v-if="trait.origin !== 'builtIn'"
        class="button small quiet"
        @click="act('traits.delete', { key: trait.key })"
      >
        <template v-if="trait.origin === 'own'"><Trash2 />Delete</template>
        <template v-else><RotateCcw />Restore the original</template>
      </button>
    </div>
    <InlineEdit
      long
      rows="2"
      label="What it means"
      placeholder="What it means, in your own words"
      :value="trait.text"
      :save="(text) => edit({ text })"
    />
    <PanelBox title="What it does" :rule="trait.rule">
      <div v-for="(text, at) in trait.modifierTexts" :key="at" class="row">
        <button class="option grow" title="Change it" @click="openDialog(ModifierDialog, { trait, at })">
          {{ text }}
        </button>
        <IconButton
          :icon="X"
          :label="`Remove ${text}`"
          @click="choose({ modifiers: trait.modifiers.toSpliced(at, 1) })"
        />
      </div>
      <div v-for="{ label, removed } in effects.filter(({ held }) => held)" :key="label" class="row">
        <span class="option grow">{{ label }}</span>
        <IconButton :icon="X" :label="`Remove ${label}`" @click="choose(removed)" />
      </div>
      <p v-if="trait.mostPoints" class="muted small">Each counts once for every point put into it.</p>
      <div class="row">
        <button class="button small" @click="openDialog(ModifierDialog, { trait, at: trait.modifiers.length })">
          <Plus />Add a modifier
        </button>
        <SelectInput
          :key="unheld.length"
          class="fit"
          aria-label="Add another effect"
          :model-value="null"
          :choices="[{ value: null, label: 'Add another effect…' }, ...unheld]"
          @update:model-value="$event && choose($event)"
        />
      </div>
    </PanelBox>
    <PanelBox title="How it is used">
      <p class="muted">{{ TRAIT_KINDS[trait.kind].use }}</p>
      <div v-if="trait.kind !== 'feat'" class="terms">
        <template v-if="trait.kind === 'option'">
          <span class="muted">Offered for</span>
          <SegmentedInput
            label="Offered for"
            :model-value="trait.offered"
            :choices="OFFERED"
            @update:model-value="choose({ offered: $event })"
          />
          <span class="muted">Needs</span>
          <InlineEdit
            label="Needs the feat or talent"
            placeholder="No feat or talent"
            :value="trait.needs"
            :save="(needs) => edit({ needs })"
          />
          <span class="muted">Takes</span>
          <SegmentedInput
            label="Takes"
            :model-value="trait.swifts"
            :choices="SWIFTS"
            @update:model-value="choose({ swifts: $event })"
          />
        </template>
        <span class="muted">Lasts</span>
        <InlineEdit
          label="Lasts"
          :placeholder="`${trait.kind === 'option' ? 'One attack' : 'Until removed'}. Or type next turn, encounter, 3 rounds…`"
          :value="trait.lasts"
          :save="(lasts) => edit({ lasts })"
        />
      </div>
    </PanelBox>
  </div>
</template>

<style scoped>
.editor {
  max-width: 720px;
}

.name {
  font-size: 18px;
}

.option {
  text-align: left;
}

.terms {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 6px 12px;
}

.terms > .segments {
  justify-self: start;
}
</style>
