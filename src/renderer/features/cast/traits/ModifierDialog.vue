<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Circumstances } from '@main/features/cast/modifiers'
import type { TraitView } from '@main/features/cast/traits'
import { computed, ref } from 'vue'
import { type Outcome, run } from '@/api/command'
import { useQuery } from '@/api/query'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import { amountText, readAmount } from './amounts'

/** `at` is its place among the trait's modifiers, which for a new one is past the last. */
const { trait, at } = defineProps<{ trait: TraitView; at: number }>()
const terms = useQuery('traits.terms')
const original = trait.modifiers[at]
const { skill: firstSkill = '', ...firstLimits } = original?.when ?? {}
const amount = ref(original ? amountText(original) : '')
const to = ref(original?.to ?? 'attack')
const skill = ref(firstSkill)
const when = ref<Circumstances>(firstLimits)
const type = ref(original?.type ?? '')
const forAttackers = ref(Boolean(original?.forAttackers))
const isRoll = computed(() => to.value === 'attack' || to.value === 'damage')
const WHOSE = [
  { value: false, label: 'Their own' },
  { value: true, label: 'Their attackers’' },
]

const facts = (limit: Circumstances) => Object.keys(limit) as (keyof Circumstances)[]
const limits = computed(() => terms.value?.limits ?? [])
const chosen = computed(() =>
  limits.value.filter((limit) => facts(limit.when).every((fact) => when.value[fact] === limit.when[fact])),
)
const open = computed(() => limits.value.filter((limit) => facts(limit.when).every((fact) => !(fact in when.value))))

function drop(limit: Circumstances): void {
  for (const fact of facts(limit)) delete when.value[fact]
}

async function submit(): Promise<Outcome> {
  const read = readAmount(amount.value)
  if (!read)
    return { refusal: { message: 'Type a number such as −2, dice such as 1d6, or 1 die.', field: `modifiers.${at}` } }
  const modifier = {
    ...read,
    to: to.value,
    when: { ...when.value, skill: (to.value === 'checks' && skill.value.trim()) || undefined },
    type: type.value.trim() || undefined,
    forAttackers: (isRoll.value && forAttackers.value) || undefined,
    once: original?.once,
  }
  return run('traits.edit', {
    key: trait.key,
    modifiers: [...trait.modifiers.slice(0, at), modifier, ...trait.modifiers.slice(at + 1)],
  })
}
</script>

<template>
  <FormDialog :title="`${trait.name}: a modifier`" :verb="original ? 'Save' : 'Add'" :submit="submit">
    <div class="columns pair">
      <FormField label="Adds" :name="`modifiers.${at}`"
        ><TextInput v-model="amount" autofocus placeholder="+2, −5, 1d6 or 1 die"
      /></FormField>
      <FormField label="To"><SelectInput v-model="to" :choices="terms ? choicesOf(terms.selectors) : []" /></FormField>
    </div>
    <SegmentedInput
      v-if="isRoll && trait.kind !== 'option'"
      v-model="forAttackers"
      label="Whose rolls"
      :choices="WHOSE"
    />
    <FormField v-if="to === 'checks'" label="Skill"><TextInput v-model="skill" placeholder="All of them" /></FormField>
    <FormField label="Only">
      <div v-if="chosen.length" class="row wrap tight">
        <span v-for="limit in chosen" :key="limit.label" class="chip accent">
          {{ limit.label }}
          <button type="button" class="row" :aria-label="`Remove ${limit.label}`" @click="drop(limit.when)">
            <X />
          </button>
        </span>
      </div>
      <SelectInput
        :key="chosen.length"
        :model-value="null"
        :choices="[
          { value: null, label: chosen.length ? 'And only…' : 'Always' },
          ...open.map(({ label, when }) => ({ label, value: when })),
        ]"
        @update:model-value="Object.assign(when, $event)"
      />
    </FormField>
    <FormField label="Type of bonus" hint="Two of one type do not stack, unless they are dodge bonuses.">
      <TextInput v-model="type" placeholder="None" />
    </FormField>
  </FormDialog>
</template>
