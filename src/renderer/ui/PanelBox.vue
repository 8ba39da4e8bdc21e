<script setup lang="ts">
import type { RuleId } from '@main/rules/ruleIds'
import RuleTag from './RuleTag.vue'

defineProps<{ title: string; rule?: RuleId }>()
</script>

<template>
  <section class="card panel" :aria-label="title">
    <header class="row">
      <h2>{{ title }}</h2>
      <RuleTag v-if="rule" :rule="rule" />
      <div class="row tight push"><slot name="actions" /></div>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding-top: 7px;
}

header {
  min-height: 24px;
}
</style>
