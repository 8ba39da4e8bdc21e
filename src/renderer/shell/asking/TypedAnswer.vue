<script setup lang="ts">
import { ref } from 'vue'
import { numberIn } from '@/ui/format'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'

defineProps<{ numeric: boolean; problem?: string }>()
const emit = defineEmits<{ answer: [unknown] }>()
const text = ref('')
</script>

<template>
  <form @submit.prevent="emit('answer', numeric ? numberIn(text) : text)">
    <FormField label="Your answer" :problem="problem">
      <div class="row"><TextInput v-model="text" autofocus /><button class="button primary">Answer</button></div>
    </FormField>
  </form>
</template>
