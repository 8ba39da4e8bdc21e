// Real stat blocks, which are not part of the project. STARLANE_SAMPLES names their folder.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readStatBlocks } from '../../../src/main/features/imports/statBlocks/read'
import { doubted, headline } from '../../support/statBlocks'

const folder = process.env.STARLANE_SAMPLES
const read = (file: string) => readStatBlocks(readFileSync(join(folder!, 'statblocks', file), 'utf8'), file)

test.runIf(folder).each([
  ['forum_beast_sun-bug.md', 'Sun Bug', 'character 48 14 15 14 10 - - - -'],
  ['forum_char_awne_force.md', 'Awne “Tigress” Tora', 'character 173 26 35 26 27 - - - -'],
  ['forum_char_darth-maleficere_force.md', 'Alvar "Darth Maleficere"', 'character 200 27 31 33 35 0 - - -'],
  ['forum_char_haesh-jelok_force.md', 'Haesh-Jelok', 'character 30 14 13 12 15 - - - -'],
  ['forum_char_kel-dor-monk_force.md', 'Kel Dor Bendu Warrior Monk', 'character 111 26 27 26 28 - - - -'],
  ['forum_char_salish-skeel_book-layout.md', 'Salish Skeel', 'character 72 19 25 19 25 - - - -'],
  ['forum_char_vree-toth_force_sagaforge.md', 'Vree-Toth', 'character 63 17 15 17 20 - - - -'],
  [
    'forum_droid_s6-protocol-format.md',
    'Merendata S6-Series Security / Maintenance Droid',
    'character 5 7 20 7 12 - - - -',
  ],
  ['forum_droid_trojan-astromech.md', 'Trojan Astromech', 'character 52 19 25 19 25 - - - -'],
  [
    'forum_ship_champion-carrier_capital.md',
    'Nichet Royal Shipworks Champion-Class Star Carrier',
    'ship 2000 255 17 55 - 20 150 2 -',
  ],
  ['forum_ship_guardian-interceptor_starfighter.md', 'GU-1 Guardian Class Interceptor', 'ship 90 34 20 24 - 10 - - -'],
  ['forum_ship_herald-shuttle_transport.md', 'Herald-Class Shuttle', 'ship 130 76 15 26 - 15 20 2 -'],
  [
    'forum_ship_xs-800_transport.md',
    'Corellian Engineering Corporation XS-800 Light Freighter',
    'ship 120 75 14 25 - 15 25 3 15',
  ],
  ['forum_template_bbcode_herald-shuttle.md', 'Herald-Class Shuttle', 'ship 130 76 15 26 - 15 20 2 -'],
  ['foundry_docflow_droid_viper-probe.json', 'Viper-Series Probe Droid', 'character 34 21 16 16 13 - - - -'],
  ['foundry_docflow_vehicle_yt-1300.json', 'Corellian YT-1300 Transport', 'ship 120 76 12 26 - 15 - 2 12'],
  ['foundry_kypvalanx_b2-gr-droid.json', 'B2-GR-Series Super Battle Droid', 'character 42 - - - - - - - -'],
  ['foundry_kypvalanx_x-wing.json', 'T-65B X-Wing Starfighter', 'ship 120 - - - - 10 15 1 -'],
  ['wiki_char_darth-vader.wikitext', 'Darth Vader', 'character 181 37 40 37 34 - - - -'],
  ['wiki_ship_cr90-corellian-corvette.md', 'CR90 Corellian Corvette', 'ship 800 138 16 38 - 15 100 2 -'],
  [
    'wiki_ship_imperial-i-class-star-destroyer.md',
    'Imperial I-Class Star Destroyer',
    'ship 2100 256 18 56 - 20 150 2 8',
  ],
  ['wiki_ship_t-65b-x-wing-starfighter.md', 'T-65B X-Wing Starfighter', 'ship 120 46 18 26 - 10 15 1 -'],
  ['wiki_ship_the-millennium-falcon.md', 'The Millennium Falcon', 'ship 180 76 18 26 - 15 45 0.5 10'],
])('%s', (file, name, numbers) => {
  expect(read(file).map((each) => [each.name, headline(each)])).toEqual([[name, numbers]])
})

test.runIf(folder)('a station with no hit points is doubted, and its Fortitude is either read or doubted', () => {
  const [station] = read('forum_ship_death-star_station.md')
  expect(station!.name).toBe('Death Star')
  expect(headline(station!)).toBe(
    `ship - 4800 20 ${doubted(station!).includes('fortitude') && !station!.sheet.fortitude ? '-' : 4000} - - 1500 4 16`,
  )
  expect(doubted(station!)).toContain('maxHp')
})
