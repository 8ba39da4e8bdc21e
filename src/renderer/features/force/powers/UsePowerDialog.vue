<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import { useQuery } from '@/api/query'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import { showResult } from '@/ui/showResult'
import CheckBox from '@/ui/CheckBox.vue'
import { signed } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SelectInput from '@/ui/SelectInput.vue'

/** With `through`, the power is borrowed from, or shared with, the partner on that Chain. */
const props = defineProps<{
  actor: Picked
  catalogId?: number
  through?: { bondId: number; how: 'borrow' | 'share' }
}>()
const borrowing = props.through?.how === 'borrow'
const links = useQuery('bonds.list', () => ({ characterId: props.actor.id }))
const partners = computed(() =>
  (links.value ?? [])
    .filter(({ id, chain, state }) => chain && state === 'living' && (!props.through || id === props.through.bondId))
    .map(({ id, first, second }) => ({ ...(first.id === props.actor.id ? second : first), bondId: id })),
)
const own = useQuery('powers.get', () => ({ actorId: props.actor.id }))
const theirs = useQuery('powers.get', () => (borrowing && partners.value[0] ? { actorId: partners.value[0].id } : null))
const unspent = computed(() => own.value?.suite.filter(({ copies, spent }) => spent < copies) ?? [])
const usable = computed(() => {
  if (borrowing) return theirs.value?.suite.filter(({ kind }) => kind === 'power') ?? []
  return unspent.value.filter(({ enhancing }) => enhancing || !props.through)
})
const payable = computed(() => unspent.value.filter(({ kind }) => kind === 'power'))

const chosenId = ref(props.catalogId)
const payId = ref<number>()
const reaction = ref<boolean>()
const power = computed(() => usable.value.find(({ id }) => id === chosenId.value) ?? usable.value[0])
const target = ref<Picked | null>(null)
const unleashed = ref(false)
const sharedId = ref(props.through?.how === 'share' ? props.through.bondId : undefined)
const named = (cards: { id: number; name: string }[]) => cards.map(({ id, name }) => ({ value: id, label: name }))

async function submit(options: RunOptions) {
  const use = {
    actorId: props.actor.id,
    catalogId: power.value?.id,
    targetId: target.value?.id,
    reaction: reaction.value,
    unleashed: unleashed.value,
  }
  const share = sharedId.value !== undefined && power.value?.enhancing
  const payWithId = borrowing ? (payId.value ?? payable.value[0]?.id) : undefined
  const bondId = borrowing ? props.through?.bondId : sharedId.value
  const name = power.value?.name ?? ''
  const outcome = await (borrowing || share
    ? run('chains.usePower', { ...use, bondId, payWithId, share }, options)
    : run('powers.use', use, options))
  showResult(name, outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog
    :title="`${actor.name} ${borrowing ? 'borrows' : 'uses'} a power`"
    :rule="borrowing ? 'C5' : 'B8'"
    verb="Roll"
    rolls
    :width="500"
    :submit="submit"
  >
    <div class="columns pair">
      <FormField :label="borrowing ? 'The partner’s power' : 'Power'" name="catalogId">
        <SelectInput
          autofocus
          :model-value="power?.id"
          :choices="named(usable)"
          @update:model-value="chosenId = $event"
        />
      </FormField>
      <FormField v-if="borrowing" label="Given up for it" name="payWithId">
        <SelectInput
          :model-value="payId ?? payable[0]?.id"
          :choices="named(payable)"
          @update:model-value="payId = $event"
        />
      </FormField>
      <FormField label="On" name="targetId"><ActorPicker v-model="target" placeholder="Themselves" /></FormField>
    </div>
    <template v-if="power">
      <ul v-if="power.tiers.length" class="card">
        <li v-for="{ dc, text, bonus } in power.tiers" :key="dc" class="row">
          <b class="fixed">DC {{ dc }}</b
          >{{ [bonus && signed(bonus), text].filter(Boolean).join(', ') }}
        </li>
      </ul>
      <div>
        <CheckBox
          v-if="power.kind === 'power'"
          :model-value="reaction ?? power.descriptors.includes('reaction')"
          @update:model-value="reaction = $event"
        >
          As a reaction <span class="muted">({{ signed(own?.reactionPenalty ?? 0) }})</span>
        </CheckBox>
        <CheckBox v-if="power.unleashed" v-model="unleashed">Unleashed: {{ power.unleashed }}</CheckBox>
        <CheckBox
          v-for="partner in power.enhancing ? partners : []"
          :key="partner.id"
          :model-value="sharedId === partner.bondId"
          @update:model-value="sharedId = $event ? partner.bondId : undefined"
        >
          Share it with {{ partner.name }} <span class="muted">(a Force Point)</span>
        </CheckBox>
      </div>
      <p v-if="borrowing" class="muted">Borrowing costs a Force Point too. The partner’s suite is untouched.</p>
      <p v-if="power.descriptors.includes('dark')" class="toned bad">A dark side power: Dark Side Score +1.</p>
    </template>
  </FormDialog>
</template>
