<script setup lang="ts">
import { Ghost, Link, Link2, Unlink } from '@lucide/vue'
import type { Link as BondLink } from '@main/features/bonds'

defineProps<{ link: Pick<BondLink, 'chain' | 'state'> }>()
</script>

<template>
  <span v-if="link.state === 'spirit'" class="chip good"><Ghost />Spirit</span>
  <span v-else-if="link.state === 'ended'" class="chip"><Unlink />{{ link.chain ? 'Hollow' : 'Ended' }}</span>
  <span v-else-if="link.chain" class="chip accent"><Link />Chain</span>
  <span v-else class="chip"><Link2 />Bond</span>
</template>
