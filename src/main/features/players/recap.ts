// What players may know of a session, beyond its lines.
export {}
