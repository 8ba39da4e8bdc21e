<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import PopOver from './PopOver.vue'

export interface MenuItem {
  label: string
  run: () => unknown
  danger?: boolean
}

/** Items that are false are left out. */
defineProps<{ label: string; items: (MenuItem | false | null | undefined)[] }>()

function choose(event: Event, item: MenuItem): void {
  ;(event.target as Element).closest<HTMLElement>('[popover]')?.hidePopover()
  item.run()
}
</script>

<template>
  <PopOver class="button quiet icon" :aria-label="label" :title="label">
    <template #trigger><Ellipsis /></template>
    <template v-for="(item, index) in items" :key="index">
      <button
        v-if="item"
        type="button"
        class="option nowrap"
        :class="{ 'bad toned': item.danger }"
        @click="choose($event, item)"
      >
        {{ item.label }}
      </button>
    </template>
  </PopOver>
</template>
