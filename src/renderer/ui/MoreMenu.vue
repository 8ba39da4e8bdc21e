<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { ref, useTemplateRef } from 'vue'

export interface MenuItem {
  label: string
  run: () => unknown
  danger?: boolean
}

defineOptions({ inheritAttrs: false })
/** Items that are false are left out. */
defineProps<{ label: string; items: (MenuItem | false | null | undefined)[] }>()
const button = useTemplateRef('button')
const open = ref(false)

/** The button takes the focus at once, so that Tab goes on from it, and a dialog that an item opens returns to it. */
function close(): void {
  open.value = false
  button.value?.focus()
}

function choose(item: MenuItem): void {
  close()
  item.run()
}
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger as-child>
      <button ref="button" v-bind="$attrs" class="button quiet icon" :aria-label="label" :title="label">
        <Ellipsis />
      </button>
    </DropdownMenuTrigger>
    <!-- Everything outside a modal dialog is inert, so a menu that opens from one is drawn inside it. -->
    <DropdownMenuPortal v-if="open" :to="button?.closest('dialog') ?? 'body'">
      <!-- Escape is prevented, or it would also close that dialog. -->
      <DropdownMenuContent
        class="menu"
        align="start"
        loop
        :side-offset="4"
        :collision-padding="4"
        @escape-key-down.prevent="close"
        @keydown.tab="close"
      >
        <template v-for="(item, index) in items" :key="index">
          <DropdownMenuItem
            v-if="item"
            class="option nowrap"
            :class="{ 'bad toned': item.danger }"
            @select="choose(item)"
          >
            {{ item.label }}
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
