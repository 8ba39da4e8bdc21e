<script setup lang="ts">
import { act } from '@/api/command'
import type { Card, Output } from '@/api/types'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import EmulateDialog from './EmulateDialog.vue'
import MeditateDialog from './MeditateDialog.vue'
import { rollPassive } from './passive'
import ProwessDialog from './ProwessDialog.vue'
import UsePowerDialog from '@/features/force/powers/UsePowerDialog.vue'
import RegimenDialog from '@/features/force/powers/RegimenDialog.vue'

defineProps<{ actor: Card; force: Output<'powers.get'> }>()
</script>

<template>
  <PanelBox title="Force Use" rule="P1">
    <div class="row wrap tight">
      <button class="button small" @click="rollPassive([actor.id])">Passive check</button>
      <button class="button small" @click="openDialog(MeditateDialog, { actor })">Meditate…</button>
      <button
        class="button small"
        @click="openDialog(EmulateDialog, { actor, trained: force.spheres.map(({ name }) => name) })"
      >
        Emulate…
      </button>
      <button class="button small" @click="openDialog(ProwessDialog, { actor })">Prowess…</button>
      <button class="button small" @click="openDialog(RegimenDialog, { actor })">Regimen…</button>
    </div>
    <p v-for="{ id, label, power } in force.emulations" :key="id" class="row">
      <span class="grow"
        >Emulated: <b>{{ label }}</b></span
      >
      <button
        class="button small"
        :aria-label="`Use ${label}`"
        @click="
          power
            ? openDialog(UsePowerDialog, { actor, emulated: { id, power } })
            : act('forceUse.useEmulation', { effectId: id })
        "
      >
        Use it
      </button>
    </p>
    <p v-if="force.refundDue" class="row toned warn">
      <span class="grow">Regimens need no feat, and {{ actor.name }} bought one.</span>
      <button class="button small" @click="act('regimens.refund', { actorId: actor.id })">Refund it</button>
    </p>
  </PanelBox>
</template>
