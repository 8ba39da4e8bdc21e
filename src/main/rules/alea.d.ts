// The one generator that is used. The package's index would also load Node's crypto, and slow the launch.
declare module 'seedrandom/lib/alea.js' {
  import seedrandom from 'seedrandom'
  export default seedrandom.alea
}
