<script setup lang="ts">
import { Eye, EyeOff, Pencil, Star, Undo2 } from '@lucide/vue'
import type { GmLine } from '@main/features/log'
import { computed } from 'vue'
import { useHistory } from '@/api/campaign'
import { act } from '@/api/command'
import IconButton from '@/ui/IconButton.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { openDialog } from '@/ui/useDialogs'
import WorkingNumber from '@/ui/WorkingNumber.vue'
import EditLineDialog from './EditLineDialog.vue'
import { reveal } from './reveal'

const props = defineProps<{ line: GmLine; showDay?: boolean }>()
const history = useHistory()
const hidden = computed(() => props.line.secret || props.line.hiddenBy.length > 0)
const undoes = computed(() =>
  history.value?.lastPlay?.entryIds.at(-1) === props.line.id ? history.value.lastPlay.label : null,
)
const why = computed(() => (props.line.secret ? 'GM only' : `Hidden while ${props.line.hiddenBy[0]?.name} is secret`))
</script>

<template>
  <div class="entry">
    <h2 v-if="showDay" class="day">{{ line.when.day }}</h2>
    <div class="line" :class="[line.topic, { veiled: hidden }]">
      <time class="muted">{{ line.when.time.slice(0, 5) }}</time>
      <div>
        <SecretMark v-if="hidden" class="mark" />
        <Star v-if="line.starred" class="star toned warn" role="img" aria-hidden="false" aria-label="Starred" />
        <SentenceText class="text" :text="line.text" />
        <WorkingNumber v-if="line.working" class="muted small working" :working="line.working" label="Total"
          >working</WorkingNumber
        >
        <p v-if="line.aside.length" class="aside small" title="Only the GM reads this">
          <EyeOff /> <SentenceText :text="line.aside" />
        </p>
      </div>
      <div class="tools shy">
        <IconButton v-if="hidden" class="secret" :icon="EyeOff" :label="`${why}: reveal`" @click="reveal(line)" />
        <IconButton
          v-else
          :icon="Eye"
          label="Hide from the players"
          @click="act('log.setSecret', { id: line.id, secret: true })"
        />
        <IconButton
          v-if="undoes"
          :icon="Undo2"
          :label="`Undo ${undoes}, and keep the notes typed since`"
          @click="act('history.undoPlay', {})"
        />
        <IconButton
          :icon="Star"
          :label="line.starred ? 'Take the star off' : 'Star this line'"
          @click="act('log.edit', { id: line.id, starred: !line.starred })"
        />
        <IconButton :icon="Pencil" label="Edit this line" @click="openDialog(EditLineDialog, { line })" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.day {
  padding: 10px 10px 3px;
}

.line {
  position: relative;
  display: grid;
  grid-template-columns: 34px 1fr;
  gap: 6px;
  margin-bottom: 1px;
  padding: 4px 4px 4px 8px;
}

.line:not(.veiled) {
  border-left: 2px solid transparent;
}

time {
  padding-top: 1px;
  font-size: 11px;
  white-space: nowrap;
}

.time .text,
.upkeep .text,
.roll .text {
  color: var(--muted);
}

.line :deep(.working.number) {
  margin-left: 6px;
}

svg.lucide.star {
  width: 12px;
  height: 12px;
  margin-right: 4px;
  fill: currentColor;
}

.mark {
  margin-right: 4px;
}

.aside {
  color: var(--secret);
}

.aside svg.lucide {
  width: 11px;
  height: 11px;
  vertical-align: -1px;
}

.tools {
  display: flex;
  align-items: flex-start;
  margin-block: -3px;
}

/* They float over the line, so that the text keeps the whole width. */
.tools.shy {
  position: absolute;
  top: 3px;
  right: 2px;
  border-radius: var(--radius);
  background: var(--raised);
}

.line:not(:hover, :focus-within) .shy {
  opacity: 0;
}
</style>
