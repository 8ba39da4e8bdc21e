<script setup lang="ts">
import { ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Typed } from '@/api/types'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import type { Item, Keeper } from './gear'
import KeeperPicker from './KeeperPicker.vue'

const { item } = defineProps<{ item: Item }>()
const to = ref<Keeper | null>(null)
const count = ref<Typed>(item.count)
const date = ref('')

const submit = (options: RunOptions) =>
  run('gear.give', { id: item.id, to: to.value?.ref, count: count.value, date: filled(date.value) }, options)
</script>

<template>
  <FormDialog :title="`Give ${item.name}`" rule="E16" verb="Give" :submit="submit">
    <FormField label="To" name="to" hint="A character, a ship or a place">
      <KeeperPicker v-model="to" autofocus />
    </FormField>
    <div class="columns pair">
      <FormField label="How many" name="count"><NumberInput v-model="count" /></FormField>
      <DateField v-model="date" label="When" name="date" />
    </div>
  </FormDialog>
</template>
