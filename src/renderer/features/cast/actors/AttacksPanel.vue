<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { run } from '@/api/command'
import { useQuery } from '@/api/query'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import { capitalized, numberIn, signed } from '@/ui/format'
import IconButton from '@/ui/IconButton.vue'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { useToasts } from '@/ui/useToasts'
import { openDialog } from '@/ui/useDialogs'
import type { AttackChanges, Edit, StatBlock } from './sheet'
import WeaponDialog from './WeaponDialog.vue'
import { traitsText } from './weaponTraits'

const { sheet, edit } = defineProps<{ sheet: StatBlock; edit: Edit }>()
const isShip = computed(() => sheet.kind === 'ship')
const build = useQuery('shipyard.build', () => (isShip.value ? { id: sheet.id } : null))
const KINDS = choicesOf({ melee: 'Melee', ranged: 'Ranged', natural: 'Unarmed or natural' })
const TYPES = choicesOf({ normal: 'Normal', stun: 'Stun', ion: 'Ion' })

const changed = (index: number, changes: AttackChanges) => ({
  attacks: sheet.attacks.map((attack, at) => (at === index ? { ...attack, ...changes } : attack)),
})

const change = (index: number, changes: AttackChanges) => edit(changed(index, changes))

const openTraits = (index: number) =>
  openDialog(WeaponDialog, {
    attack: sheet.attacks[index]!,
    traits: sheet.attackTraits[index]!,
    send: (changes) => run(`${sheet.kind}s.edit`, { id: sheet.id, ...changed(index, changes) }),
  })

async function add(): Promise<void> {
  const stem = isShip.value ? 'Weapon' : 'Attack'
  let number = sheet.attacks.length + 1
  while (sheet.attacks.some(({ name }) => name === `${stem} ${number}`)) number++
  const attack = { name: `${stem} ${number}`, damage: isShip.value ? '4d10x2' : '3d6' }
  const title = await edit({ attacks: [...sheet.attacks, attack] })
  if (title) useToasts().show({ title, tone: 'bad' })
}
</script>

<template>
  <PanelBox :title="isShip ? 'Weapons' : 'Attacks'" :rule="isShip ? 'B10' : 'B6'">
    <template #actions>
      <button class="button small" @click="add"><Plus />{{ isShip ? 'Add a weapon' : 'Add an attack' }}</button>
    </template>
    <p v-if="!sheet.attacks.length" class="muted">Add one, to attack with it in an encounter.</p>
    <div v-else class="divided">
      <div v-for="(attack, index) in sheet.attacks" :key="index" role="group" :aria-label="attack.name">
        <div class="row tight top">
          <InlineEdit
            class="grow name"
            label="Attack name"
            :value="attack.name"
            :save="(name) => change(index, { name })"
          />
          <InlineEdit
            class="bonus fixed"
            placeholder="auto"
            title="The printed attack bonus. Left empty, it is worked out."
            label="Attack bonus"
            :value="attack.bonus === null ? null : signed(attack.bonus)"
            :save="(text) => change(index, { bonus: numberIn(text) })"
          />
          <InlineEdit
            class="damage fixed"
            label="Damage"
            :value="attack.damage"
            :save="(damage) => change(index, { damage })"
          />
          <IconButton
            :icon="X"
            :label="`Remove ${attack.name}`"
            @click="edit({ attacks: sheet.attacks.filter((each) => each !== attack) })"
          />
        </div>
        <div class="row wrap small muted details">
          <SelectInput
            v-if="!isShip"
            class="inline"
            aria-label="Kind"
            :model-value="attack.kind"
            :choices="KINDS"
            @update:model-value="change(index, { kind: $event })"
          />
          <SelectInput
            class="inline"
            aria-label="Damage type"
            :model-value="attack.type"
            :choices="TYPES"
            @update:model-value="change(index, { type: $event })"
          />
          <template v-if="isShip">
            <span class="row tight">
              <InlineEdit
                class="guns"
                label="Guns"
                title="More than one makes it a battery"
                :value="attack.guns"
                :save="(text) => change(index, { guns: numberIn(text) })"
              />
              {{ attack.guns > 1 ? 'guns, a battery' : 'gun' }}
            </span>
            <span v-if="build?.freePointDefense.includes(attack.name)" class="chip">Point-defense, free</span>
            <CheckBox
              v-else
              :model-value="attack.pointDefense"
              @update:model-value="change(index, { pointDefense: $event })"
              >Point-defense</CheckBox
            >
          </template>
          <template v-else-if="attack.kind !== 'natural'">
            <CheckBox :model-value="attack.twoHanded" @update:model-value="change(index, { twoHanded: $event })"
              >Two-handed</CheckBox
            >
            <CheckBox
              v-if="attack.kind === 'melee'"
              :model-value="attack.saber"
              @update:model-value="change(index, { saber: $event })"
              >Lightsaber, or resists one</CheckBox
            >
          </template>
          <button class="link traits" :title="`Range, area and settings of ${attack.name}`" @click="openTraits(index)">
            {{ capitalized(traitsText(sheet.attackTraits[index]!)) || 'More…' }}
          </button>
        </div>
      </div>
    </div>
  </PanelBox>
</template>

<style scoped>
.name {
  font-weight: 600;
}

.bonus {
  width: 48px;
}

.damage {
  width: 84px;
}

/* These fields sit at the panel's edge, so their messages open inward. */
.bonus :deep(.problem),
.damage :deep(.problem) {
  right: 0;
  left: auto;
}

.traits {
  min-height: 24px;
  text-align: left;
}

.guns {
  width: 36px;
}

.details {
  row-gap: 0;
}

.details select {
  width: auto;
}
</style>
