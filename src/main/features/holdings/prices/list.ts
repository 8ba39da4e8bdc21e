// The usual prices. The GM can change each of them.
import type { RuleId } from '../../../rules/ruleIds'

export interface Price {
  rule: RuleId
  label: string
  usual: number
  /** What the number counts, such as `a night`. */
  unit: string
  /** The dialog that offers it. Without one, Starlane applies it by itself. */
  offered?: 'pay' | 'receive'
}

const cost = (rule: RuleId, label: string, usual: number, unit = 'each'): Price => ({
  rule,
  label,
  usual,
  unit,
  offered: 'pay',
})

const income = (rule: RuleId, label: string, usual: number, unit: string): Price => ({
  rule,
  label,
  usual,
  unit,
  offered: 'receive',
})

export const PRICES = {
  luxuriousLiving: cost('E1', 'luxurious living', 10_000, 'a month'),
  wealthyLiving: cost('E1', 'wealthy living', 5000, 'a month'),
  comfortableLiving: cost('E1', 'comfortable living', 2000, 'a month'),
  averageLiving: cost('E1', 'average living', 1000, 'a month'),
  strugglingLiving: cost('E1', 'struggling along', 500, 'a month'),
  impoverishedLiving: cost('E1', 'impoverished living', 200, 'a month'),
  selfSufficientLiving: cost('E1', 'self-sufficient living', 100, 'a month'),
  budgetMeal: cost('E1', 'budget meals', 2),
  averageMeal: cost('E1', 'average meals', 10),
  upscaleMeal: cost('E1', 'upscale meals', 50),
  luxuriousMeal: cost('E1', 'luxurious meals', 150),
  budgetNight: cost('E1', 'budget lodging', 20, 'a night'),
  averageNight: cost('E1', 'average lodging', 50, 'a night'),
  upscaleNight: cost('E1', 'upscale lodging', 100, 'a night'),
  luxuriousNight: cost('E1', 'luxurious lodging', 200, 'a night'),
  steeragePassage: cost('E2', 'passage in steerage', 500, 'for up to 5 days'),
  averagePassage: cost('E2', 'average passage', 1000, 'for up to 5 days'),
  upscalePassage: cost('E2', 'upscale passage', 2000, 'for up to 5 days'),
  luxuriousPassage: cost('E2', 'luxurious passage', 5000, 'for up to 5 days'),
  charter: cost('E2', 'a chartered ship', 10_000, 'for up to 5 days'),
  docking: cost('E3', 'docking', 20, 'a day'),
  storage: cost('E3', 'storage for a ship', 200, 'a month'),
  fuel: { rule: 'E4', label: 'fuel, up to Colossal', usual: 50, unit: 'a unit' },
  stores: { rule: 'E5', label: 'stores for one person', usual: 10, unit: 'a day' },
  maintenance: { rule: 'E6', label: 'maintenance', usual: 1000, unit: 'each time' },
  maintenanceJumps: { rule: 'E6', label: 'maintenance is due after', usual: 20, unit: 'jumps' },
  gearSale: income('E8', 'gear sold', 50, '% of its price'),
  goodsSale: income('E8', 'trade goods sold', 100, '% of their price'),
  haggling: { rule: 'E8', label: 'haggling moves a price by', usual: 50, unit: '%' },
  longTermCare: cost('E9', 'long-term care', 300, 'a day'),
  firstAid: cost('E9', 'first aid', 300),
  surgery: cost('E10', 'surgery', 500, 'an hour'),
  poisonTreatment: cost('E10', 'treating poison', 100, 'an hour'),
  diseaseTreatment: cost('E10', 'treating disease', 500, 'a day'),
  radiationTreatment: cost('E10', 'treating radiation', 1000, 'a day'),
  bacta: cost('E11', 'a bacta tank', 300, 'an hour'),
  easyReward: income('E13', 'an easy encounter', 1000, 'a level'),
  fairReward: income('E13', 'a fair encounter', 2000, 'a level'),
  difficultReward: income('E13', 'a difficult encounter', 3000, 'a level'),
} satisfies Record<string, Price>

export type PriceKey = keyof typeof PRICES

export const PRICE_KEYS = Object.keys(PRICES) as PriceKey[]
