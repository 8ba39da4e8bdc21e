<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import { run, type RunOptions } from '@/api/command'
import { usePreview, useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import PreviewBox from '@/ui/PreviewBox.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'

type Mode = 'hit' | 'debilitate' | 'heal'

const props = defineProps<{ targetId?: number; mode?: Mode }>()
const chosen = ref<Mode>(props.mode ?? 'hit')
const targets = ref<Picked[]>([])
const attacker = ref<Picked | null>(null)
const amount = ref('')
const cause = ref('')
const blow = reactive({ type: 'normal' as 'normal' | 'stun' | 'ion', ignoresShields: false, ignoresArmor: false })
const effect = reactive({
  steps: 1,
  persistent: false,
  check: null as Typed,
  defense: 'fortitude' as 'fortitude' | 'will' | 'reflex',
})
const STEPS = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }))

watch(
  useQuery('actors.card', () => (props.targetId ? { id: props.targetId } : null)),
  (card) => card && (targets.value = [card]),
  { once: true },
)

// With the first target chosen, the amount is all that is left to type.
const amountField = useTemplateRef('amountField')
watch(
  () => targets.value.length,
  (now, before) => now === 1 && !before && (amountField.value?.$el as HTMLElement | undefined)?.focus(),
)

const targetIds = computed(() => targets.value.map(({ id }) => id))
const inputs = {
  hit: () => ({
    targetIds: targetIds.value,
    amount: amount.value,
    ...blow,
    attackerId: attacker.value?.id,
    cause: cause.value,
  }),
  debilitate: () => ({ targetIds: targetIds.value, ...effect, cause: cause.value }),
  heal: () => ({ targetIds: targetIds.value, amount: amount.value }),
}
const when = <M extends Mode>(mode: M) =>
  chosen.value === mode ? (inputs[mode]() as ReturnType<(typeof inputs)[M]>) : null
const previews = reactive({
  hit: usePreview('harm.hit', () => when('hit')),
  debilitate: usePreview('harm.debilitate', () => when('debilitate')),
  heal: usePreview('harm.heal', () => when('heal')),
})

const submit = (options: RunOptions) => run(`harm.${chosen.value}`, inputs[chosen.value](), options)
const TITLES = { hit: 'Hit', debilitate: 'Debilitate', heal: 'Heal' }
</script>

<template>
  <FormDialog
    :title="TITLES[chosen]"
    :rule="chosen === 'hit' ? 'B2' : 'B5'"
    verb="Apply"
    :width="540"
    :rolls="chosen !== 'debilitate'"
    :submit="submit"
  >
    <SegmentedInput v-model="chosen" label="Kind" :choices="['hit', 'debilitate', 'heal']" />
    <FormField label="Who" name="targetIds"><ActorChips v-model="targets" :autofocus="!targetId" /></FormField>
    <div v-if="chosen === 'debilitate'" class="columns pair">
      <FormField label="Steps down" name="steps"><SegmentedInput v-model="effect.steps" :choices="STEPS" /></FormField>
      <FormField label="Its check, if any" name="check"
        ><NumberInput v-model="effect.check" :autofocus="Boolean(targetId)"
      /></FormField>
      <FormField label="Against"
        ><SelectInput v-model="effect.defense" :choices="['fortitude', 'will', 'reflex']"
      /></FormField>
    </div>
    <div v-else class="columns pair">
      <FormField :label="chosen === 'hit' ? 'Damage' : 'Hit points'" name="amount">
        <TextInput ref="amountField" v-model="amount" placeholder="18, or 3d6+2" :autofocus="Boolean(targetId)" />
      </FormField>
      <FormField v-if="chosen === 'hit'" label="Type"
        ><SegmentedInput v-model="blow.type" :choices="['normal', 'stun', 'ion']"
      /></FormField>
    </div>
    <template v-if="chosen !== 'heal'">
      <div class="columns pair">
        <FormField v-if="chosen === 'hit'" label="Attacker, if any" name="attackerId"
          ><ActorPicker v-model="attacker"
        /></FormField>
        <FormField label="Cause" name="cause"
          ><TextInput v-model="cause" :placeholder="chosen === 'hit' ? 'Such as a blaster' : 'Such as poison'"
        /></FormField>
      </div>
      <div v-if="chosen === 'hit'" class="row">
        <CheckBox v-model="blow.ignoresShields">Ignores SR</CheckBox>
        <CheckBox v-model="blow.ignoresArmor">Ignores DR</CheckBox>
      </div>
      <CheckBox v-else v-model="effect.persistent">Persistent until its cause is removed</CheckBox>
    </template>
    <PreviewBox
      :preview="previews[chosen]"
      empty="Choose who and how much, to see the result for them and for any Chain partner."
    />
  </FormDialog>
</template>
