<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useQuery } from '@/api/query'
import IconButton from '@/ui/IconButton.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'

const { systemId } = defineProps<{ systemId: number }>()
defineEmits<{ add: [] }>()
const places = useQuery('places.list', () => ({ systemId, limit: 500 }))
</script>

<template>
  <PanelBox title="Places">
    <template #actions><IconButton :icon="Plus" label="Add a place" @click="$emit('add')" /></template>
    <p v-for="{ ref, name, description, withheld } in places?.rows" :key="ref">
      <SentenceText :text="[{ ref, name }, description && `: ${description}`]" /> <SecretMark v-if="withheld" />
    </p>
  </PanelBox>
</template>
