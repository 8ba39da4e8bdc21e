<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import { usePreview } from '@/api/query'
import { ask } from '@/api/send'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import { choicesOf, type Picked } from '@/ui/choices'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import PreviewBox from '@/ui/PreviewBox.vue'
import SearchPicker, { type Found } from '@/ui/SearchPicker.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'
import { showDeparture } from '@/features/travel/groups/offerSplit'

type Spot = Found & { kind: 'system' | 'place' | 'ship' }

const props = defineProps<{ people: Picked[] }>()
const WAYS = choicesOf({ now: 'They are there now', passage: 'They take passage', unknown: 'Nobody knows where' })
const movers = ref(props.people)
const way = ref<(typeof WAYS)[number]['value']>('now')
const spot = ref<Spot>()
const takes = ref('')

async function search(search: string): Promise<Spot[]> {
  const [places = [], ships = [], systems = []] = await Promise.all([
    ask('notes.mentionable', { search, types: ['place'] }),
    way.value === 'now' ? ask('actors.find', { search, kind: 'ship' }) : [],
    ask('systems.find', { search, limit: 12 }),
  ])
  return [
    ...places
      .slice(0, 6)
      .map(({ ref, name }): Spot => ({ id: Number(ref.split(':')[1]), name, kind: 'place', detail: 'place' })),
    ...ships.slice(0, 4).map(({ id, name, secret }): Spot => ({ id, name, secret, kind: 'ship', detail: 'go aboard' })),
    ...systems.map(({ id, name, secret, region }): Spot => ({ id, name, secret, kind: 'system', detail: region })),
  ]
}

const ids = () => movers.value.map(({ id }) => id)
const idOf = (kind: Spot['kind']) => (way.value !== 'unknown' && spot.value?.kind === kind ? spot.value.id : undefined)
const move = () => ({ ids: ids(), systemId: idOf('system'), placeId: idOf('place') })
const passage = () => ({ ...move(), takes: filled(takes.value) })
const preview = usePreview('whereabouts.travel', () => (way.value === 'passage' && spot.value ? passage() : null))

async function submit() {
  if (way.value === 'passage') {
    const outcome = await run('whereabouts.travel', passage())
    showDeparture('Passage', outcome.done)
    return outcome
  }
  if (way.value === 'now' && !spot.value) return { refusal: { message: 'Say where they are.', field: 'systemId' } }
  const shipId = idOf('ship')
  return shipId ? run('ships.board', { ids: ids(), shipId }) : run('whereabouts.set', move())
}
</script>

<template>
  <FormDialog title="Whereabouts" :verb="way === 'passage' ? 'Set out' : 'Move'" :width="560" :submit="submit">
    <FormField label="Who" name="ids"><ActorChips v-model="movers" kind="character" /></FormField>
    <SegmentedInput v-model="way" label="How" :choices="WAYS" />
    <FormField v-if="way !== 'unknown'" label="Where" name="systemId">
      <SearchPicker
        autofocus
        :search="search"
        :chosen="spot?.name"
        :placeholder="way === 'now' ? 'A system, a place or a ship' : 'A system or a place'"
        @pick="spot = $event"
        @clear="spot = undefined"
      />
    </FormField>
    <template v-if="way === 'passage'">
      <FormField label="It takes" name="takes" hint="Such as 3d. Leave it empty for the chart’s time with a ×1 drive.">
        <TextInput v-model="takes" />
      </FormField>
      <PreviewBox :preview="preview" empty="They travel on a liner or a freighter that needs no record." />
    </template>
  </FormDialog>
</template>
