title: A quarter of 10 weeks
summary: Every chapter, less its most advanced sections, with three programming projects and a short film.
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
    reading:
      - chapter: splines
        sections:
          [
            continuity,
            natural,
            desiderata,
            hermite-spline,
            bezier,
            catmull-rom,
            b-spline,
            no-free-lunch,
            camera-path,
            arc-length,
          ]
    decks: [splines]
    homework: [slopes-round-a-loop, export-the-handles, ring-the-joints, trim-a-bezier]
    projects: [keyframes]
  - title: Rotations
    reading:
      - euler-angles
      - {
          chapter: quaternions,
          sections: [sphere, axis-angle, compose, double-cover, nlerp, slerp, compare],
        }
    decks: [euler-angles, quaternions]
    homework: [follow-the-pilot, the-same-pose-twice, read-the-quaternion, nlerp-against-slerp]
    projects: [keyframes]
  - title: Skeletons and skin
    reading:
      - forward-kinematics
      - {
          chapter: skinning,
          sections: [rigid-parts, bind-pose, linear-blend, paint-weights, candy-wrapper],
        }
      - { chapter: deformers, sections: [lattice] }
    decks: [forward-kinematics, skinning]
    homework: [hand-in-the-outline, pick-up-the-ball, follow-the-vertex, mend-the-weights]
    projects: [skeleton-and-skin]
  - title: Faces and inverse kinematics
    reading:
      - { chapter: blend-shapes, sections: [two-shapes, offsets, expressions] }
      - {
          chapter: inverse-kinematics,
          sections: [goal, reach, two-solutions, closed-form, jacobian, newton, singularities],
        }
    decks: [blend-shapes, inverse-kinematics]
    homework: [match-the-face, where-the-corner-goes, reach-the-cup, three-columns]
    projects: [skeleton-and-skin]
  - title: Springs and cloth
    reading: [springs]
    decks: [springs]
    homework: [the-same-throw, two-steps-two-ways, reproduce-the-bug, how-many-get-through]
    projects: [cloth]
  - title: Particles and steering
    reading:
      - particles
      - { chapter: functional-animation, sections: [goal-spring, repulsion, avoid] }
    decks: [particles, functional-animation]
    homework: [thistledown, two-edges-of-a-tide, twice-as-brisk]
    projects: [cloth]
  - title: Motion capture
    note: A class that leans toward games can end on the character controller project in place of the film.
    reading:
      - {
          chapter: motion-capture,
          sections: [markers, noise-and-gaps, playback, retargeting, warping, blending],
        }
      - { chapter: animation-graphs, sections: [blend-spaces, state-machines] }
    decks: [motion-capture]
    homework: [clean-the-track, jump-on-the-beat]
    projects: [short-film]
  - title: Rigid bodies and fluids
    note: The last class is the screening.
    reading:
      - { chapter: rigid-bodies-and-fluids, sections: [inertia, contact, advection, pressure] }
      - { chapter: collisions, sections: [broad-phase, separating-axes] }
      - { chapter: soft-bodies, sections: [shape-matching] }
      - { chapter: physics-characters, sections: [ragdolls] }
    decks: [rigid-bodies-and-fluids]
    homework: [one-blow-by-hand, will-it-slide]
    projects: [short-film]
