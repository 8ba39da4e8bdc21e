<script setup lang="ts">
import type { Part, PartForm } from '@main/features/force/catalog'
import { computed, ref, watch } from 'vue'
import type { Outcome } from '@/api/command'
import { useQuery } from '@/api/query'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import { numberIn } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'

type Field = PartForm['fields'][number]

const props = defineProps<{
  title: string
  part?: Part
  store: (part: Part) => Promise<Outcome>
  remove?: () => Promise<Outcome>
}>()
const emit = defineEmits<{ close: [] }>()
const builder = useQuery('catalog.parts', () => ({}))
const kind = ref(props.part?.kind ?? 'damage')
const kinds = computed(() => builder.value?.forms.map(({ kind, name }) => ({ value: kind, label: name })) ?? [])
const fields = computed(() => builder.value?.forms.find((form) => form.kind === kind.value)?.fields ?? [])
const texts = ref<Record<string, string>>({})
const ticks = ref<Record<string, boolean>>({})

watch(
  fields,
  () => {
    const was: Record<string, unknown> = props.part?.kind === kind.value ? props.part : {}
    for (const { name, choices = {} } of fields.value) {
      texts.value[name] = [was[name] ?? Object.keys(choices)[0] ?? ''].flat().join(', ')
      ticks.value[name] = was[name] === true
    }
  },
  { immediate: true },
)

function valueOf({ name, type }: Field) {
  if (type === 'tick') return ticks.value[name] || undefined
  const text = texts.value[name]?.trim()
  if (!text) return undefined
  if (type === 'names') return text.split(',').filter((each) => each.trim())
  return type === 'number' ? numberIn(text) : text
}

async function submit(): Promise<Outcome> {
  const part = { kind: kind.value, ...Object.fromEntries(fields.value.map((field) => [field.name, valueOf(field)])) }
  const { done, refusal } = await props.store(part as Part)
  // Main names the field by its whole path in the catalog entry.
  const field = refusal?.field?.split('.').findLast((step) => fields.value.some(({ name }) => name === step))
  return { done, refusal: refusal && { ...refusal, field } }
}

async function takeAway(): Promise<void> {
  if ((await props.remove?.())?.done) emit('close')
}
</script>

<template>
  <FormDialog :title="title" :verb="part ? 'Save' : 'Add'" rule="F8" :submit="submit" @close="emit('close')">
    <FormField label="Part" name="kind"><SelectInput v-model="kind" autofocus :choices="kinds" /></FormField>
    <div v-if="fields.some(({ type }) => type !== 'tick')" class="columns pair">
      <template v-for="{ name, label, type, choices, hint } in fields" :key="`${kind}:${name}`">
        <FormField v-if="type !== 'tick'" :label="label" :name="name" :hint="hint">
          <SelectInput v-if="choices" v-model="texts[name]" :choices="choicesOf(choices)" />
          <TextInput v-else v-model="texts[name]!" />
        </FormField>
      </template>
    </div>
    <template v-for="{ name, label, type } in fields" :key="`${kind}:${name}`">
      <CheckBox v-if="type === 'tick'" v-model="ticks[name]!">{{ label }}</CheckBox>
    </template>
    <template #more
      ><button v-if="remove" type="button" class="button quiet bad toned" @click="takeAway">Remove</button></template
    >
  </FormDialog>
</template>
