<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { useQueryOrRefusal } from '@/api/query'
import RouteLink from './RouteLink.vue'
import RuleText from './RuleText.vue'

const props = defineProps<{ id: string; source: HTMLElement }>()
const emit = defineEmits<{ close: [] }>()
const { value: rule, refusal } = useQueryOrRefusal('rules.get', () => ({ id: props.id }))
const popover = useTemplateRef('popover')

onMounted(() => popover.value?.showPopover({ source: props.source }))
</script>

<template>
  <div
    ref="popover"
    popover
    role="note"
    :aria-label="`Rule ${id}`"
    @toggle="$event.newState === 'closed' && emit('close')"
    @click.stop
  >
    <RuleText v-if="rule" :rule="rule">
      <!-- Leaving for another screen would strand an open dialog. -->
      <RouteLink v-if="!source.closest('dialog')" class="link small" :to="`/rules/${id}`" @click="emit('close')"
        >Open in the rulebook</RouteLink
      >
    </RuleText>
    <p v-else-if="refusal" class="muted">{{ refusal.message }}</p>
  </div>
</template>

<style scoped>
[popover] {
  width: 500px;
  max-height: 46vh;
  padding: 10px 12px;
  letter-spacing: 0;
  text-align: left;
  text-transform: none;
  white-space: normal;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-inline flip-block,
    bottom span-all,
    top span-all;
}
</style>
