<script setup lang="ts">
import { HeartPulse, X, Zap } from '@lucide/vue'
import { act, save } from '@/api/command'
import EffectChips from '@/features/cast/effects/EffectChips.vue'
import ConditionPicker from '@/features/cast/traits/ConditionPicker.vue'
import EffectDialog from '@/features/cast/effects/EffectDialog.vue'
import HarmDialog from '@/features/cast/harm/HarmDialog.vue'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import MeterBar from '@/ui/MeterBar.vue'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import ConditionTrack from './ConditionTrack.vue'
import HpBar from './HpBar.vue'
import type { StatBlock } from './sheet'

defineProps<{ sheet: StatBlock }>()
</script>

<template>
  <PanelBox title="Condition" rule="B1">
    <template v-if="!sheet.slain" #actions>
      <button class="button small" @click="openDialog(HarmDialog, { targetId: sheet.id })"><Zap />Hit</button>
      <button class="button small" @click="openDialog(HarmDialog, { targetId: sheet.id, mode: 'heal' })">
        <HeartPulse />{{ sheet.kind === 'ship' ? 'Repair' : 'Heal' }}
      </button>
    </template>
    <dl>
      <dt>Hit points</dt>
      <dd><HpBar :actor="sheet" /></dd>
      <template v-if="sheet.maxSr">
        <dt>Shields</dt>
        <dd class="row">
          <MeterBar class="grow" :share="(sheet.sr ?? 0) / sheet.maxSr" />
          <span class="row small sr">
            <InlineEdit
              label="Shields now"
              :value="sheet.sr"
              :save="(text) => save('harm.setShields', { id: sheet.id, sr: numberIn(text) })"
            />
            <span class="muted fixed">/{{ sheet.maxSr }}</span>
          </span>
        </dd>
      </template>
      <dt>Track</dt>
      <dd><ConditionTrack :actor="sheet" /></dd>
    </dl>
    <div v-if="sheet.conditions.length" class="row wrap tight">
      <span v-for="{ id, cause, steps } in sheet.conditions" :key="id" class="chip warn">
        <span class="clip">Persistent: {{ cause }} ({{ steps }})</span>
        <button
          class="row"
          :aria-label="`Remove the cause: ${cause}`"
          title="Remove the cause"
          @click="act('harm.cure', { conditionId: id })"
        >
          <X />
        </button>
      </span>
    </div>
    <EffectChips :effects="sheet.effects" removable />
    <div v-if="!sheet.slain" class="row wrap tight">
      <button
        class="button small"
        :disabled="!sheet.step"
        title="Three swift actions: one step up"
        @click="act('harm.recover', { id: sheet.id })"
      >
        Recover
      </button>
      <slot />
      <button class="button small" @click="openDialog(HarmDialog, { targetId: sheet.id, mode: 'debilitate' })">
        Debilitate…
      </button>
      <button class="button small" @click="openDialog(EffectDialog, { actor: sheet })">Effect…</button>
      <ConditionPicker :actor-id="sheet.id" />
    </div>
  </PanelBox>
</template>

<style scoped>
dl {
  --points: 64px;
  display: grid;
  grid-template-columns: 68px 1fr;
  grid-auto-rows: minmax(24px, auto);
  align-items: center;
}

dt {
  color: var(--muted);
}

.sr {
  gap: 0;
  width: var(--points);
  text-align: right;
}

.sr :deep(input) {
  padding-right: 1px;
  font-weight: 600;
}
</style>
