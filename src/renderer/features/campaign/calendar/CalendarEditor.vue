<script setup lang="ts">
import { ArrowUp, Plus, X } from '@lucide/vue'
import { reactive, ref } from 'vue'
import { run } from '@/api/command'
import { usePreview } from '@/api/query'
import type { Output } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import IconButton from '@/ui/IconButton.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { setup } = defineProps<{ setup: Output<'calendar.get'> }>()
const KINDS = choicesOf({ month: 'Month', festival: 'Festival', holiday: 'Holiday' })

const yearOf = ({ periods, weekdays }: Omit<typeof setup.calendar, 'reckoning'>) => ({
  periods: periods.map((period) => ({ ...period })),
  weekdays: [...weekdays],
})
const form = reactive({ ...yearOf(setup.calendar), reckoning: { ...setup.calendar.reckoning } })
const today = ref('')
const edit = () => ({ ...form, today: filled(today.value.trim()) })
const preview = usePreview('calendar.edit', edit)
const raise = <T,>(items: T[], index: number) => items.splice(index - 1, 0, ...items.splice(index, 1))
</script>

<template>
  <FormDialog title="Edit the calendar" rule="T2" verb="Save" :width="820" :submit="() => run('calendar.edit', edit())">
    <p class="muted">
      Today and coming events keep their dates. Other dates are counted from today, so no age or duration changes.
    </p>
    <div class="row wrap tight" role="group" aria-label="Preset years">
      <button
        v-for="preset in setup.presets"
        :key="preset.name"
        type="button"
        class="button small"
        @click="Object.assign(form, yearOf(preset))"
      >
        {{ preset.name }}
      </button>
    </div>
    <div class="parts">
      <div class="stack tight">
        <h2>Months and festivals</h2>
        <p class="muted small">Each with its number of days. A holiday stands outside the week.</p>
        <div v-for="(period, index) in form.periods" :key="index" class="line row tight top">
          <FormField class="grow" :label="`Name ${index + 1}`" :name="`periods.${index}.name`">
            <TextInput v-model="period.name" />
          </FormField>
          <FormField class="days" :label="`Days ${index + 1}`" :name="`periods.${index}.days`">
            <NumberInput v-model="period.days" />
          </FormField>
          <FormField :label="`Kind ${index + 1}`"><SelectInput v-model="period.kind" :choices="KINDS" /></FormField>
          <IconButton
            :icon="ArrowUp"
            :label="`Move ${period.name} up`"
            :disabled="!index"
            @click="raise(form.periods, index)"
          />
          <IconButton :icon="X" :label="`Remove ${period.name}`" @click="form.periods.splice(index, 1)" />
        </div>
        <button type="button" class="button quiet" @click="form.periods.push({ name: '', days: 30, kind: 'month' })">
          <Plus />Add a month or festival
        </button>
      </div>
      <div class="stack tight">
        <h2>Today</h2>
        <FormField label="Today’s date" name="today" hint="Type one only to change what today is called.">
          <TextInput v-model="today" :placeholder="preview?.value.today" />
        </FormField>
        <h2>Eras</h2>
        <div class="row wrap tight" role="group" aria-label="Preset eras">
          <button
            v-for="{ name, reckoning } in setup.reckonings"
            :key="name"
            type="button"
            class="button small"
            @click="form.reckoning = { ...reckoning }"
          >
            {{ name }}
          </button>
        </div>
        <div class="columns pair">
          <FormField label="Before year 0" name="reckoning.before"
            ><TextInput v-model="form.reckoning.before"
          /></FormField>
          <FormField label="From year 0" name="reckoning.after"><TextInput v-model="form.reckoning.after" /></FormField>
        </div>
        <FormField label="0 ABY is the year" name="reckoning.offset"
          ><NumberInput v-model="form.reckoning.offset"
        /></FormField>
        <CheckBox v-model="form.reckoning.numeric">Write dates as year:month:day</CheckBox>
        <h2>The week</h2>
        <div v-for="(name, index) in form.weekdays" :key="index" class="line row tight top">
          <FormField class="grow" :label="`Weekday ${index + 1}`" :name="`weekdays.${index}`">
            <TextInput :model-value="name" @update:model-value="form.weekdays[index] = $event" />
          </FormField>
          <IconButton
            :icon="ArrowUp"
            :label="`Move ${name} up`"
            :disabled="!index"
            @click="raise(form.weekdays, index)"
          />
          <IconButton :icon="X" :label="`Remove ${name}`" @click="form.weekdays.splice(index, 1)" />
        </div>
        <button type="button" class="button quiet" @click="form.weekdays.push('')"><Plus />Add a weekday</button>
      </div>
    </div>
    <template #more>
      <span v-if="preview" class="muted">
        {{ preview.value.days }} days a year. Today will be <b>{{ preview.value.today }}</b>.
      </span>
    </template>
  </FormDialog>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: 3fr 2fr;
  align-items: start;
  gap: 24px;
}

.days {
  width: 64px;
}

.line {
  position: relative;
}

/* The heading names these fields for the eye. */
.line :deep(label) {
  position: absolute;
  clip-path: inset(50%);
}

.line > .button {
  margin-top: 3px;
}

h2:not(:first-child) {
  margin-top: 10px;
}
</style>
