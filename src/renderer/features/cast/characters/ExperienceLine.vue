<script setup lang="ts">
import { ChevronsUp } from '@lucide/vue'
import { save } from '@/api/command'
import type { Output } from '@/api/types'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import { openDialog } from '@/ui/useDialogs'
import LevelUpDialog from './LevelUpDialog.vue'

/** A PC's XP, and anyone's button for levelling. */
defineProps<{ sheet: Output<'characters.get'> }>()
</script>

<template>
  <span v-if="sheet.party" class="row xp">
    XP
    <InlineEdit
      label="XP"
      :value="sheet.experience.xp"
      :save="(text) => save('characters.edit', { id: sheet.id, xp: numberIn(text) })"
    />
    of {{ sheet.experience.nextLevelAt }}
  </span>
  <button
    class="button small"
    :class="sheet.experience.levelDue ? 'primary' : 'quiet'"
    @click="openDialog(LevelUpDialog, { character: sheet })"
  >
    <ChevronsUp />Level up{{ sheet.experience.levelDue ? ': a level is due' : '' }}
  </button>
</template>

<style scoped>
.xp {
  gap: 0;
  white-space: nowrap;
}

.xp :deep(input) {
  width: auto;
  color: var(--text);
  field-sizing: content;
}
</style>
