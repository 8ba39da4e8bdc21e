<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Typed } from '@/api/types'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'

const props = defineProps<{ shipId: number; capacity: number | null }>()
const tons = ref<Typed>(props.capacity)

const submit = () => run('gear.setCapacity', { shipId: props.shipId, tons: tons.value })
</script>

<template>
  <FormDialog title="Cargo capacity" rule="E8" verb="Save" :submit="submit">
    <FormField label="Tons" name="tons" hint="A ton is 1,000 kg.">
      <NumberInput v-model="tons" placeholder="No limit" autofocus />
    </FormField>
  </FormDialog>
</template>
