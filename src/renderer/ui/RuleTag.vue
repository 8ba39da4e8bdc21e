<script setup lang="ts">
import { defineAsyncComponent, ref, useTemplateRef } from 'vue'
import type { RuleId } from '@main/rules/ruleIds'

const RulePopover = defineAsyncComponent(() => import('./RulePopover.vue'))

defineProps<{
  rule: RuleId
  /** The Tab key passes it by. */
  skipped?: boolean
}>()
const tag = useTemplateRef('tag')
const open = ref(false)
/** Pressing outside a popover closes it before the click arrives, and that click must not open it again. */
const wasOpen = ref(false)
</script>

<template>
  <span class="holder">
    <button
      ref="tag"
      type="button"
      class="rule figure"
      :tabindex="skipped ? -1 : undefined"
      :title="`Rule ${rule}`"
      :aria-expanded="open"
      @pointerdown="wasOpen = open"
      @keydown="wasOpen = open"
      @click.stop.prevent="open = !wasOpen"
    >
      {{ rule }}
    </button>
    <RulePopover v-if="open && tag" :id="rule" :source="tag" @close="open = false" />
  </span>
</template>

<style scoped>
.holder {
  display: inline-flex;
  flex: none;
}

.rule {
  padding: 1px 4px 0;
  border: 1px solid var(--line);
  border-radius: 3px;
  color: var(--muted);
  font-size: 10.5px;
  letter-spacing: 0;
  white-space: nowrap;
  cursor: pointer;
}

.rule:hover,
.rule[aria-expanded='true'] {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
