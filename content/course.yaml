# The course, in order. A chapter takes its number from its place here, and has a page once
# content/chapters/<id>.mdx exists; a lecture, once content/lectures/<id>.mdx does.
parts:
  - title: The craft
    chapters:
      - { id: history, title: History and basics of animation }
      - { id: principles, title: The principles of animation }
      - { id: keyframes, title: Keyframe animation }
  - title: Curves and rotations
    chapters:
      - { id: hermite, title: Hermite curves }
      - { id: splines, title: Splines }
      - { id: euler-angles, title: Rotation matrices and Euler angles }
      - { id: quaternions, title: Quaternions and slerp }
  - title: Characters
    chapters:
      - { id: forward-kinematics, title: Forward kinematics and rigging }
      - { id: inverse-kinematics, title: Inverse kinematics }
      - { id: skinning, title: Skinning }
      - { id: blend-shapes, title: Blend shapes and facial animation }
      - { id: deformers, title: 'Deformers, lattices and cages' }
      - { id: motion-capture, title: Motion capture }
      - { id: animation-graphs, title: Blend trees and motion matching }
  - title: Simulation
    chapters:
      - { id: particles, title: Particle systems }
      - { id: springs, title: Mass–spring systems and cloth }
      - { id: rigid-bodies-and-fluids, title: Rigid bodies and fluids }
      - { id: collisions, title: Collision detection and rigid bodies in 3D }
      - { id: soft-bodies, title: Soft bodies and finite elements }
      - { id: physics-characters, title: Physics-based characters }
      - { id: functional-animation, title: Functional animation and steering }

lectures:
  - { id: introduction, title: Introduction to animation }
  - { id: rotations-and-rigs, title: Rotations and rigs }
  - { id: kinematics-and-capture, title: Kinematics and capture }
  - { id: keys-to-physics, title: From keys to physics }
  - { id: characters, title: Animating characters }
