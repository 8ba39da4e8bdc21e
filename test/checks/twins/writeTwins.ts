// Leaves a played pair of twins in a folder, for the app to open. Only the app can make a PDF.
import { twinsOf } from './pair'
import { playTwins } from './play'

const twins = twinsOf(process.argv[2])
void Array.fromAsync(playTwins(twins, 'for print', 150)).then(twins.close)
