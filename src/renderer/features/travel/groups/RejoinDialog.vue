<script setup lang="ts">
import { ref } from 'vue'
import { useQueryOrRefusal } from '@/api/query'
import AgendaItem from '@/features/campaign/clock/AgendaItem.vue'
import ChipSet from '@/ui/ChipSet.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import { type Group, rejoin } from './groups'

const { groups } = defineProps<{ groups: Group[] }>()
const ids = ref<readonly number[]>(groups.map(({ id }) => id))
const { value: gap, refusal } = useQueryOrRefusal('groups.gap', () => ({ ids: [...ids.value] }))
</script>

<template>
  <FormDialog title="Rejoin" rule="T5" verb="Rejoin" :width="560" :submit="() => rejoin([...ids])">
    <FormField v-if="groups.length > 2" label="Groups that meet" name="ids" :problem="refusal?.message">
      <ChipSet v-model="ids" label="Groups" :choices="groups.map(({ id, name }) => ({ value: id, label: name }))" />
    </FormField>
    <p v-if="gap">
      They meet on <b>{{ gap.when.text }}</b>{{ gap.lagging.length ? '.' : ', with no time to make up.' }}
    </p>
    <section v-for="{ id, name, span, due } in gap?.lagging" :key="id" class="card stack tight gap" :aria-label="name">
      <h2>{{ name }}: {{ span }} to live through</h2>
      <ul v-if="due.length" class="divided">
        <AgendaItem v-for="(item, index) in due" :key="index" :item="item" />
      </ul>
      <p v-else class="muted">Nothing falls due for them on the way.</p>
    </section>
  </FormDialog>
</template>

<style scoped>
.gap {
  flex: none;
  padding: 10px 12px;
}
</style>
