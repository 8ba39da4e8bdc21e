<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { useReference } from '@/api/campaign'
import { run, type RunOptions } from '@/api/command'
import { useQueryOrRefusal } from '@/api/query'
import type { Input, Typed } from '@/api/types'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import LikelyHarm from './LikelyHarm.vue'

const { shipId } = defineProps<{ shipId: number }>()
const KINDS = choicesOf({ ram: 'Ram', unintentional: 'Unintentional', hazard: 'Hit by a hazard' })
const HEADINGS = choicesOf({ headOn: 'Head-on', across: 'Across', sameWay: 'Same way' })
const STRIKES = { glancing: 'Glancing', full: 'Full strike', kamikaze: 'Kamikaze' }

const reference = useReference()
const kind = ref<(typeof KINDS)[number]['value']>('ram')
const heading = ref<(typeof HEADINGS)[number]['value']>('across')
const strike = ref<keyof typeof STRIKES>('full')
const target = ref<Picked | null>(null)
const moved = ref<Typed>(null)
const hazard = reactive({ name: '', size: 'Huge' as NonNullable<Input<'ships.edit'>['size']>, strength: 30 as Typed })
/** What the GM has changed from the defaults, by id. */
const [near, secured, poised] = [0, 1, 2].map(() => reactive<Record<number, boolean>>({})) as [Marks, Marks, Marks]
type Marks = Record<number, boolean>

const ramming = computed(() => kind.value === 'ram')
const course = () => ({
  shipId,
  heading: heading.value,
  ...(kind.value === 'hazard' ? { hazard } : { targetId: target.value?.id }),
})
const { value: forecast, refusal } = useQueryOrRefusal('collisions.forecast', () => ({
  ...course(),
  moved: ramming.value ? moved.value : null,
}))
const parties = computed(() => (ramming.value && !target.value ? [] : (forecast.value?.parties ?? [])))
const occupants = computed(() => parties.value.flatMap((ship) => ship.occupants.map((one) => ({ ...one, ship }))))

function submit(options: RunOptions) {
  const seats = occupants.value.map(({ id }) => ({ id, near: near[id], secured: secured[id] }))
  const poisedIds = parties.value.filter((ship) => poised[ship.id] ?? ship.poised).map(({ id }) => id)
  const ram = { shipId, targetId: target.value?.id, heading: heading.value, strike: strike.value, moved: moved.value }
  return ramming.value
    ? run('collisions.ram', { ...ram, seats }, options)
    : run('collisions.collide', { ...course(), poisedIds, seats }, options)
}
</script>

<template>
  <FormDialog
    title="Ram or collide"
    :rule="ramming ? 'K4' : 'K2'"
    :verb="ramming ? 'Ram' : 'Roll to avoid it'"
    :width="620"
    rolls
    :submit="submit"
  >
    <div class="row wrap">
      <SegmentedInput v-model="kind" class="grow" label="Kind" :choices="KINDS" />
      <SegmentedInput v-model="heading" label="Heading" :choices="HEADINGS" />
    </div>
    <div v-if="kind === 'hazard'" class="columns pair">
      <FormField label="Hazard" name="hazard.name"
        ><TextInput v-model="hazard.name" placeholder="an asteroid"
      /></FormField>
      <FormField label="Its size"
        ><SelectInput v-model="hazard.size" :choices="reference?.sizes.slice(5) ?? []"
      /></FormField>
      <FormField label="Its Strength score" name="hazard.strength"><NumberInput v-model="hazard.strength" /></FormField>
    </div>
    <div v-else class="columns pair">
      <FormField
        :label="ramming ? 'Target' : 'Runs into'"
        name="targetId"
        :hint="ramming ? undefined : 'Leave it empty for a wall or the ground.'"
      >
        <ActorPicker v-model="target" kind="ship" :except="[shipId]" autofocus />
      </FormField>
      <FormField
        v-if="ramming"
        label="Squares moved"
        name="moved"
        :hint="forecast && `Speed ${forecast.speed ?? 'not entered'}: damage ×${forecast.speedMultiplier}`"
      >
        <NumberInput v-model="moved" :placeholder="forecast?.moved" />
      </FormField>
    </div>

    <section class="card stack tight" aria-label="Likely damage">
      <h2>Likely damage</h2>
      <p v-if="!forecast || !parties.length" class="muted">
        {{ refusal?.message ?? 'Choose a target, to compare what each kind of strike does to both ships.' }}
      </p>
      <template v-else>
        <table class="likely">
          <thead>
            <tr>
              <th v-if="ramming" class="strike">Strike</th>
              <th v-for="ship in parties" :key="ship.id" class="clip">{{ ship.name }}</th>
            </tr>
          </thead>
          <tbody v-if="ramming">
            <tr v-for="row in forecast.strikes" :key="row.strike" @click="strike = row.strike">
              <td>
                <label class="row"
                  ><input v-model="strike" type="radio" name="strike" :value="row.strike" />{{
                    STRIKES[row.strike]
                  }}</label
                >
              </td>
              <td><LikelyHarm :harm="row.ship" /></td>
              <td><LikelyHarm :harm="row.target" /></td>
            </tr>
          </tbody>
          <tbody v-else>
            <tr>
              <td><LikelyHarm :harm="forecast.collision.ship" /></td>
              <td v-if="forecast.collision.target"><LikelyHarm :harm="forecast.collision.target" /></td>
            </tr>
            <tr>
              <td v-for="ship in parties" :key="ship.id">
                <CheckBox
                  v-if="ship.guided"
                  :model-value="poised[ship.id] ?? ship.poised"
                  @update:model-value="poised[ship.id] = $event"
                  >Not yet moved, and not flat-footed</CheckBox
                >
                <span v-else class="muted">Cannot evade</span>
              </td>
            </tr>
          </tbody>
        </table>
        <p class="small muted">
          Average dice on {{ forecast.dice }}, after SR and DR.
          <template v-if="ramming && forecast.shieldsLost"
            >Both ships first lose {{ forecast.shieldsLost }} SR.</template
          >
          <template v-if="!forecast.strengthKnown"> The sheet gives no Strength, so you will be asked.</template>
        </p>
      </template>
    </section>

    <table v-if="occupants.length" aria-label="Occupants">
      <thead>
        <tr>
          <th>Aboard</th>
          <th>Near the impact</th>
          <th>Secured</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="one in occupants" :key="one.id">
          <td>
            {{ one.name }} <span class="small muted">{{ one.ship.name }}</span>
          </td>
          <td>
            <input
              type="checkbox"
              :aria-label="`${one.name}: near the impact`"
              :disabled="!one.ship.hasRoom"
              :checked="one.near || near[one.id]"
              @change="near[one.id] = !near[one.id]"
            />
          </td>
          <td>
            <input
              type="checkbox"
              :aria-label="`${one.name}: secured`"
              :checked="secured[one.id] ?? one.secured"
              @change="secured[one.id] = !(secured[one.id] ?? one.secured)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </FormDialog>
</template>

<style scoped>
.likely {
  table-layout: fixed;
}

.strike {
  width: 120px;
}
</style>
