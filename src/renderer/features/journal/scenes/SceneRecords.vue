<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Named, Ref } from '@/api/types'
import RecordPicker from '@/features/world/ties/RecordPicker.vue'
import SentenceText from '@/ui/SentenceText.vue'

/** A scene's people, or its handouts. */
const { records } = defineProps<{ records: Named[]; types: string[]; label: string }>()
const emit = defineEmits<{ change: [Ref[]] }>()

const refs = () => records.map(({ ref }) => ref)
const add = (picked: Named | null) => picked && emit('change', [...refs(), picked.ref])
</script>

<template>
  <div class="row wrap tight">
    <span v-for="({ ref, name }, index) in records" :key="ref" class="chip">
      <SentenceText class="clip" :text="[{ ref, name }]" />
      <button class="row muted" :aria-label="`Remove ${name}`" @click="emit('change', refs().toSpliced(index, 1))">
        <X />
      </button>
    </span>
    <div class="more">
      <RecordPicker
        :model-value="null"
        :types="types"
        :aria-label="label"
        :placeholder="label"
        @update:model-value="add"
      />
    </div>
  </div>
</template>

<style scoped>
.more {
  flex: 1 0 150px;
}
</style>
