title: A term of 13 weeks
summary: The whole course, with five programming projects and a short film to end on.
weeks:
  - title: Making pictures move
    reading: [history, principles]
    decks: [history, principles]
    homework:
      [
        count-the-drawings,
        make-them-drift,
        shoot-a-loop,
        keep-the-volume,
        land-on-the-mark,
        part-of-an-ease,
        hold-it-out,
        stretch-along-the-path,
      ]
  - title: Keys and cubics
    reading: [keyframes, hermite]
    decks: [keyframes, hermite]
    homework:
      [
        read-the-track,
        match-the-spacing,
        give-it-weight,
        round-and-round,
        thread-the-gates,
        halfway-there,
        run-it-backwards,
      ]
  - title: Splines
    reading: [splines]
    decks: [splines]
    homework: [slopes-round-a-loop, export-the-handles, ring-the-joints, a-weighted-corner]
    projects: [keyframes]
  - title: Rotations
    reading: [euler-angles, quaternions]
    decks: [euler-angles, quaternions]
    homework: [follow-the-pilot, the-same-pose-twice, read-the-quaternion, nlerp-against-slerp]
    projects: [keyframes]
  - title: Skeletons and skin
    reading: [forward-kinematics, skinning]
    decks: [forward-kinematics, skinning]
    homework: [hand-in-the-outline, pick-up-the-ball, follow-the-vertex, mend-the-weights]
    projects: [skeleton-and-skin]
  - title: Faces and deformers
    reading: [blend-shapes, deformers]
    decks: [blend-shapes, deformers]
    homework:
      [match-the-face, where-the-corner-goes, one-shape-one-pin, round-the-bend, under-the-beam]
    projects: [skeleton-and-skin]
  - title: Inverse kinematics
    reading: [inverse-kinematics]
    decks: [inverse-kinematics]
    homework: [reach-the-cup, three-columns, one-sweep-by-hand, a-free-move]
    projects: [inverse-kinematics]
  - title: Motion capture and motion matching
    note: The character controller runs beside other projects for three weeks. For a lighter term, set it or the cloth.
    reading: [motion-capture, animation-graphs]
    decks: [motion-capture, animation-graphs]
    homework: [clean-the-track, how-much-drift, jump-on-the-beat, speed-of-a-blend, when-to-jump]
    projects: [inverse-kinematics, character-controller]
  - title: Springs and cloth
    reading: [springs]
    decks: [springs]
    homework: [the-same-throw, two-steps-two-ways, reproduce-the-bug, how-many-get-through]
    projects: [cloth, character-controller]
  - title: Particles and steering
    reading: [particles, functional-animation]
    decks: [particles, functional-animation]
    homework: [thistledown, two-edges-of-a-tide, twice-as-brisk, through-the-door]
    projects: [cloth, character-controller]
  - title: Rigid bodies and fluids
    reading: [rigid-bodies-and-fluids, collisions]
    decks: [rigid-bodies-and-fluids, collisions]
    homework: [one-blow-by-hand, will-it-slide, look-upstream, the-shortest-way-out]
    projects: [short-film]
  - title: Soft bodies and physics-based characters
    note: Students who would rather program than make a film can write the rigid-body engine, on the projects page.
    reading: [soft-bodies, physics-characters]
    decks: [soft-bodies, physics-characters]
    homework: [gradient-from-edges, ghost-stress, aim-above-the-mark, one-step-to-stop]
    projects: [short-film]
  - title: Polish and screening
    note: Go back to the principles with your own film beside them. The last class is the screening.
    reading:
      - { chapter: principles, sections: [follow-through, arcs, timing, personality, recap] }
    decks: [principles]
    homework: [how-far-behind, wade-through-snow, spare-the-wrist]
    projects: [short-film]
