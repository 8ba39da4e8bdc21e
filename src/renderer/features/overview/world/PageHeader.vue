<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { Ref } from '@/api/types'
import InlineEdit from '@/ui/InlineEdit.vue'
import MoreMenu from '@/ui/MoreMenu.vue'
import RecordSecret from '@/ui/RecordSecret.vue'

const props = defineProps<{
  record: { ref: Ref; name: string; description: string; secret: boolean }
  edit: (changes: { name?: string; description?: string }) => Promise<string | undefined>
  remove: () => Promise<unknown>
}>()
const router = useRouter()

async function removeAndLeave(): Promise<void> {
  if (await props.remove()) void router.replace('/world')
}
</script>

<template>
  <header class="row top">
    <slot name="picture" />
    <div class="grow">
      <div class="row tight">
        <h1 class="grow"><InlineEdit :value="record.name" label="Name" :save="(name) => edit({ name })" /></h1>
        <RecordSecret :record="record" />
        <MoreMenu
          :label="`More for ${record.name}`"
          :items="[{ label: 'Delete', run: removeAndLeave, danger: true }]"
        />
      </div>
      <InlineEdit
        :value="record.description"
        label="Description"
        placeholder="Describe in a line"
        :save="(description) => edit({ description })"
      />
      <div class="row wrap details"><slot /></div>
    </div>
  </header>
</template>

<style scoped>
.details {
  padding-left: 7px;
}
</style>
