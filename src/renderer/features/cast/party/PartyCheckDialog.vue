<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Typed } from '@/api/types'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import CheckBox from '@/ui/CheckBox.vue'
import type { Picked } from '@/ui/choices'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { showResult } from '@/ui/showResult'
import TickList from './TickList.vue'
import { useHeroTicks } from './useHeroTicks'

const props = defineProps<{ first?: string }>()
const { grid, heroes, ticked } = useHeroTicks()
const skills = computed(() => grid.value?.skills.map(({ name }) => name) ?? [])
const skill = ref(props.first ?? 'Perception')
const dc = ref<Typed>(null)
const secret = ref(false)
const opponent = ref<Picked | null>(null)

const USUALLY_OPPOSED: Record<string, string> = {
  Perception: 'Stealth',
  Stealth: 'Perception',
  Deception: 'Perception',
}
const chosenSkill = ref<string>()
const theirSkill = computed(() => chosenSkill.value ?? USUALLY_OPPOSED[skill.value] ?? skill.value)

async function submit(options: RunOptions) {
  const aim = opponent.value
    ? { against: { actorId: opponent.value.id, skill: theirSkill.value } }
    : { dc: filled(dc.value) }
  const input = { skill: skill.value, actorIds: ticked.value, secret: secret.value, ...aim }
  const outcome = await run('party.check', input, options)
  showResult(skill.value, outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog title="Everyone rolls" rule="B6" verb="Roll" rolls :width="520" :submit="submit">
    <div class="columns pair">
      <FormField label="Skill" name="skill"><SelectInput v-model="skill" autofocus :choices="skills" /></FormField>
      <FormField label="DC" name="dc">
        <NumberInput v-model="dc" :disabled="opponent !== null" :placeholder="opponent ? 'Opposed' : 'None'" />
      </FormField>
    </div>
    <div class="columns pair">
      <FormField label="Or opposed by" name="against"><ActorPicker v-model="opponent" /></FormField>
      <FormField v-if="opponent" label="Who rolls">
        <SelectInput :model-value="theirSkill" :choices="skills" @update:model-value="chosenSkill = $event" />
      </FormField>
    </div>
    <TickList v-model="ticked" label="Who rolls it" :among="heroes" />
    <CheckBox v-model="secret">Roll it in secret</CheckBox>
  </FormDialog>
</template>
