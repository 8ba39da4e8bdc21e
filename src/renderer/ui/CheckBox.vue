<script setup lang="ts">
defineProps<{ disabled?: boolean }>()
const checked = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="row check">
    <input v-model="checked" type="checkbox" :disabled="disabled" /><span><slot /></span>
  </label>
</template>

<style scoped>
.check {
  gap: 6px;
  min-height: 24px;
  cursor: pointer;
}
</style>
