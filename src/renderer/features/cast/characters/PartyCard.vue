<script setup lang="ts">
import { ChevronsUp, Zap } from '@lucide/vue'
import type { CharacterCard } from '@main/features/cast/characters'
import ActorName from '@/features/cast/actors/ActorName.vue'
import ActorPortrait from '@/features/cast/actors/ActorPortrait.vue'
import ConditionTrack from '@/features/cast/actors/ConditionTrack.vue'
import HpBar from '@/features/cast/actors/HpBar.vue'
import LevelUpDialog from './LevelUpDialog.vue'
import PointsLine from './PointsLine.vue'
import EffectChips from '@/features/cast/effects/EffectChips.vue'
import HarmDialog from '@/features/cast/harm/HarmDialog.vue'
import IconButton from '@/ui/IconButton.vue'
import { openDialog } from '@/ui/useDialogs'
import WorkingNumber from '@/ui/WorkingNumber.vue'

defineProps<{ character: CharacterCard }>()
</script>

<template>
  <article class="card stack tight" :aria-label="character.name">
    <div class="row">
      <ActorPortrait :actor="character" :size="36" />
      <div class="grow">
        <ActorName :actor="character" />
        <p class="muted small">
          Level {{ character.level }}
          <template v-if="character.threshold"
            >· threshold <WorkingNumber :working="character.threshold" label="Threshold"
          /></template>
        </p>
      </div>
      <IconButton
        v-if="!character.slain"
        :icon="Zap"
        :label="`Hit ${character.name}`"
        @click="openDialog(HarmDialog, { targetId: character.id })"
      />
    </div>
    <HpBar :actor="character" />
    <div class="row">
      <ConditionTrack class="grow" :actor="character" brief /><PointsLine :points="character.points" />
    </div>
    <button
      v-if="character.experience.levelDue"
      class="chip good due"
      @click="openDialog(LevelUpDialog, { character })"
    >
      <ChevronsUp />Level {{ character.level + 1 }} is due
    </button>
    <EffectChips :effects="character.effects" />
    <slot />
  </article>
</template>

<style scoped>
.due {
  align-self: start;
  justify-self: start;
}
</style>
