<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { run, type RunOptions } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { routeTo } from '@/ui/records'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { kind, encounterId } = defineProps<{ kind?: 'character' | 'ship'; encounterId?: number }>()
const router = useRouter()
const all = useQuery('presets.list')
const presets = computed(() => all.value?.filter((preset) => !kind || preset.kind === kind) ?? [])
const picked = ref<string>()
const chosen = computed(() => presets.value.find(({ key }) => key === picked.value) ?? presets.value[0])
const copies = ref<Typed>(1)
const hidden = ref(false)
const together = ref(true)
const alias = ref('')
const TITLES = { character: 'Ready-made foes', ship: 'Ready-made ships', both: 'Ready-made ships and foes' }

async function submit(options: RunOptions) {
  const key = chosen.value?.key ?? ''
  const entrance = { copies: copies.value, hidden: hidden.value, alias: alias.value, together: together.value }
  if (encounterId) return run('presets.enlist', { encounterId, key, ...entrance }, options)
  const outcome = await run('presets.add', { key }, options)
  if (outcome.done) void router.push(routeTo(outcome.done.value.ref)!)
  return outcome
}
</script>

<template>
  <FormDialog v-if="chosen" :title="TITLES[kind ?? 'both']" verb="Add" :width="640" :submit="submit">
    <div class="scroll presets" role="radiogroup" aria-label="Stat block">
      <label v-for="preset in presets" :key="preset.key" class="row preset">
        <input
          type="radio"
          name="preset"
          :checked="preset === chosen"
          :autofocus="preset === chosen"
          @change="picked = preset.key"
        />
        <strong class="nowrap fixed">{{ preset.name }}</strong>
        <span class="muted small clip grow">{{ preset.description }}</span>
        <span class="chip">{{ preset.rank }}</span>
      </label>
    </div>
    <div class="card stack tight" aria-live="polite">
      <strong
        >CL {{ chosen.challengeLevel }} · {{ chosen.maxHp }} HP · Reflex {{ chosen.reflex
        }}{{ chosen.sr ? ` · SR ${chosen.sr}` : '' }}</strong
      >
      <p class="small muted">{{ chosen.weapons.join(' · ') }}</p>
    </div>
    <template v-if="encounterId">
      <div class="columns pair">
        <FormField label="How many" name="copies"><NumberInput v-model="copies" /></FormField>
        <FormField label="Alias, if any" name="alias"
          ><TextInput v-model="alias" placeholder="What the players see"
        /></FormField>
      </div>
      <CheckBox v-if="Number(copies) > 1" v-model="together"
        >They act as a squad, with one initiative and one turn</CheckBox
      >
      <CheckBox v-model="hidden">Hidden from the players</CheckBox>
    </template>
  </FormDialog>
</template>

<style scoped>
.presets {
  max-height: 40vh;
}

.preset {
  padding: 4px 8px;
  border-radius: var(--radius);
  cursor: pointer;
}

.preset:has(:checked) {
  background: var(--accent-wash);
}
</style>
