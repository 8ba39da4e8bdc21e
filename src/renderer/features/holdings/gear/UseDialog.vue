<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Typed } from '@/api/types'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import type { Item } from './gear'

const { item } = defineProps<{ item: Item }>()
const count = ref<Typed>(item.count)

const submit = () => run('gear.use', { id: item.id, count: count.value })
</script>

<template>
  <FormDialog :title="`Use up ${item.name}`" verb="Use up" :submit="submit">
    <FormField label="How many" name="count"><NumberInput v-model="count" autofocus /></FormField>
  </FormDialog>
</template>
