<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { unionBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useQuery } from '@/api/query'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import DebtDialog from './DebtDialog.vue'
import DebtList from './DebtList.vue'

const props = defineProps<{ markedId?: number }>()
const closed = ref(5)
const listed = useQuery('debts.list', () => ({ closed: closed.value }))
const marked = useQuery('debts.get', () => (props.markedId ? { id: props.markedId } : null))
const debts = computed(() => unionBy(marked.value ? [marked.value] : [], listed.value ?? [], ({ id }) => id))
const mayBeMore = computed(() => listed.value?.filter((debt) => debt.closed).length === closed.value)
</script>

<template>
  <PanelBox title="Debts" rule="E15">
    <template #actions>
      <button class="button small" @click="openDialog(DebtDialog, {})"><Plus />New debt</button>
    </template>
    <DebtList v-if="debts.length" :debts="debts" :marked-id="markedId" />
    <p v-else class="muted">Nothing is owed, either way.</p>
    <button v-if="mayBeMore" class="link small" @click="closed = Math.min(10_000, closed * 4)">Older debts</button>
  </PanelBox>
</template>
