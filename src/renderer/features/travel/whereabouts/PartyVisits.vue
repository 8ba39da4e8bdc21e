<script setup lang="ts">
import { ref } from 'vue'
import { useQuery } from '@/api/query'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'

const { systemId } = defineProps<{ systemId: number }>()
const limit = ref(5)
const visits = useQuery('whereabouts.visits', () => ({ systemId, limit: limit.value }))
</script>

<template>
  <PanelBox v-if="visits?.total" title="The party’s visits">
    <ul class="divided">
      <li v-for="{ since, until, who, sessions } in visits.rows" :key="since.at">
        <b>{{
          !until ? `Since ${since.day}` : until.day === since.day ? since.day : `${since.day} to ${until.day}`
        }}</b>
        <p class="muted small">{{ who.map(({ name }) => name).join(', ') }}</p>
        <p class="row wrap tight small">
          <RouteLink v-for="{ id, number } in sessions" :key="id" class="link" :to="`/journal/${id}`">
            Session {{ number }}
          </RouteLink>
        </p>
      </li>
    </ul>
    <button v-if="visits.total > limit" class="link small" @click="limit = Math.min(10_000, limit * 4)">
      Earlier visits
    </button>
  </PanelBox>
</template>
