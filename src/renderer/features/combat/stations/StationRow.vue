<script setup lang="ts">
import type { RuleId } from '@main/rules/ruleIds'
import { act } from '@/api/command'
import type { Output } from '@/api/types'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import ActionPips from '@/features/combat/encounters/ActionPips.vue'
import RuleTag from '@/ui/RuleTag.vue'

defineProps<{
  ship: Output<'ships.get'>
  post: Output<'stations.get'>['stations'][number]
  title: string
  rule: RuleId
}>()
</script>

<template>
  <div class="stack tight" role="group" :aria-label="title">
    <div class="row">
      <b class="clip title">{{ title }}</b>
      <div class="grow">
        <ActorPicker
          class="inline"
          kind="character"
          :aria-label="`At ${title}`"
          :placeholder="`Unnamed crew (${ship.crew})`"
          :model-value="post.operator"
          @update:model-value="
            act('crew.post', { shipId: ship.id, station: post.station, actorId: $event?.id ?? null })
          "
        />
      </div>
      <ActionPips :actions="post.actions" />
      <RuleTag :rule="rule" />
    </div>
    <div class="row wrap tight"><slot /></div>
  </div>
</template>

<style scoped>
.title {
  flex: none;
  min-width: 60px;
  max-width: 50%;
}
</style>
