<script setup lang="ts">
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'

const lasts = defineModel<string>({ required: true })
const COMMON = {
  '1 round': '1 round',
  '1 hour': '1 hour',
  encounter: 'The encounter',
  'until removed': 'Until removed',
}
</script>

<template>
  <FormField label="Lasts" name="lasts">
    <TextInput v-model="lasts" placeholder="Such as 5 rounds or 2h" />
    <div class="row wrap tight">
      <button
        v-for="(label, value) in COMMON"
        :key="value"
        type="button"
        class="chip"
        :class="{ accent: lasts === value }"
        @click="lasts = value"
      >
        {{ label }}
      </button>
    </div>
  </FormField>
</template>
