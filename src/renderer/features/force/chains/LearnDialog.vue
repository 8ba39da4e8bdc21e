<script setup lang="ts">
import type { Side } from '@main/features/force/chains'
import { computed, ref, watch } from 'vue'
import { run } from '@/api/command'
import ChipSet from '@/ui/ChipSet.vue'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { bondId, side } = defineProps<{ bondId: number; side: Side; partner: Side }>()
const LESSONS = choicesOf({
  feat: 'Feat',
  talent: 'Talent',
  classAbility: 'Class ability',
  power: 'Powers',
  maneuver: 'Maneuvers',
})
const lesson = ref(LESSONS.find(({ value }) => side.teachable[value].length)?.value ?? 'feat')
const names = ref<readonly string[]>([])
const takes = ref('1 week')
const several = computed(() => lesson.value === 'power' || lesson.value === 'maneuver')
watch(lesson, () => (names.value = []))

const submit = () =>
  run('chains.learn', { bondId, actorId: side.id, lesson: lesson.value, names: [...names.value], takes: takes.value })
</script>

<template>
  <FormDialog
    :title="`${side.name} learns from ${partner.name}`"
    rule="C7"
    verb="Spend a Destiny Point"
    :width="520"
    :submit="submit"
  >
    <SegmentedInput v-model="lesson" label="What kind" :choices="LESSONS" />
    <FormField :label="several ? `Up to ${side.powersLearned ?? 'their Wisdom modifier'} of` : 'One of'" name="names">
      <ChipSet
        label="What is learned"
        :model-value="names"
        :choices="side.teachable[lesson]"
        @update:model-value="names = several ? $event : $event.slice(-1)"
      />
      <p v-if="!side.teachable[lesson].length" class="muted">{{ partner.name }} has nothing of this kind to teach.</p>
    </FormField>
    <FormField label="It takes" name="takes" hint="The clock finishes it, and puts it on the sheet."
      ><TextInput v-model="takes"
    /></FormField>
  </FormDialog>
</template>
