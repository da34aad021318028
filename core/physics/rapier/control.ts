import {
  ActiveHooks,
  CoefficientCombineRule,
  JointData,
  RigidBodyDesc,
  RigidBodyType,
  type Collider,
  RevoluteImpulseJoint,
  type RigidBody,
} from '@dimforge/rapier2d-deterministic-compat';
import { shortRadians } from '../../math/portable.js';
import { areaOf } from '../geometry.js';
import type {
  BodyControl,
  BodyMotion,
  BodyPose,
  BodySpec,
  JointSpec,
  Motor,
  Point,
  PoseSubmission,
} from '../interfaces.js';
import type { Contents } from './contents.js';
import { bounded, colliderOf, inMetres, PIXELS_PER_METRE } from './units.js';

const TYPES = {
  static: RigidBodyType.Fixed,
  dynamic: RigidBodyType.Dynamic,
  kinematic: RigidBodyType.KinematicPositionBased,
} as const;

/** In metres. A body that does not look ahead sinks into what it lands on, for one step that shows. */
const LOOK_AHEAD = 2;
const STILL = { x: 0, y: 0 };

const ruleFor = (lean = 0): CoefficientCombineRule =>
  lean === 0 ? CoefficientCombineRule.Average : lean < 0 ? CoefficientCombineRule.Min : CoefficientCombineRule.Max;

export class Control implements BodyControl, PoseSubmission {
  constructor(private readonly contents: Contents) {}

  setGravity(gravity: Point): void {
    const { contents } = this;
    const { x, y } = inMetres(gravity);
    const [now, wanted] = [contents.world.gravity, { x: Math.fround(x), y: Math.fround(y) }];
    if (now.x === wanted.x && now.y === wanted.y) return;
    contents.edit().gravity = wanted;
    for (const [name, { state }] of contents.bodies)
      if (state.spec.kind === 'dynamic') this.change(name, (body) => body.wakeUp());
  }

  put(name: string, spec: BodySpec, pose: BodyPose): void {
    const { contents } = this;
    const former = contents.bodies.get(name)?.state;
    const body = contents.body(name) ?? this.newBody(name, spec, pose);
    if (former && former.spec.kind !== spec.kind) {
      body.setBodyType(TYPES[spec.kind], true);
      this.wakeAround(body);
    }
    body.enableCcd(spec.kind === 'dynamic');
    body.setSoftCcdPrediction(spec.kind === 'dynamic' ? LOOK_AHEAD : 0);
    body.setGravityScale(spec.gravityScale ?? 1, true);
    body.setLinearDamping(spec.drag ?? 0);
    body.setAngularDamping(spec.spinDrag ?? 0);
    if (former?.spec.fixtures !== spec.fixtures || former.spec.mass !== spec.mass || former.spec.family !== spec.family)
      this.fit(body, spec);
    contents.publish(name, body, spec, (former ?? pose).angle, former?.before);
  }

  remove(name: string): void {
    const { contents } = this;
    const body = contents.body(name);
    if (!body) return;
    for (const [joint, { spec }] of contents.joints) if (spec.bodies.includes(name)) contents.joints.delete(joint);
    this.wakeAround(body);
    contents.bodies.delete(name);
    contents.names.delete(body.handle);
    contents.edit().removeRigidBody(body);
  }

  teleport(name: string, { position, angle }: BodyPose): void {
    const { contents } = this;
    const [body, state] = [contents.body(name), contents.bodies.get(name)?.state];
    if (!body || !state) return;
    this.wakeAround(body);
    body.setTranslation(inMetres(position), true);
    body.setRotation(shortRadians(angle), true);
    contents.publish(name, body, state.spec, angle);
  }

  setMotion(name: string, { velocity, spin }: BodyMotion): void {
    this.change(name, (body) => {
      body.setLinvel(inMetres(velocity), true);
      body.setAngvel(bounded(spin), true);
    });
  }

  push(name: string, impulse: Point, at?: Point): void {
    this.change(name, (body) => {
      if (at) body.applyImpulseAtPoint(inMetres(impulse), inMetres(at), true);
      else body.applyImpulse(inMetres(impulse), true);
    });
  }

  join(name: string, spec: JointSpec): void {
    const { contents } = this;
    const former = this.hinge(name);
    if (former) contents.edit().removeImpulseJoint(former, true);
    contents.joints.delete(name);
    const [first, second] = spec.bodies.map((body) => contents.body(body));
    if (!first || !second) return;
    const data = JointData.revolute(inMetres(spec.anchors[0]), inMetres(spec.anchors[1]));
    const joint = contents.edit().createImpulseJoint(data, first, second, true);
    joint.setContactsEnabled(false);
    contents.joints.set(name, { handle: joint.handle, spec });
    if (spec.limits) this.hinge(name)?.setLimits(...spec.limits);
  }

  submit(name: string, { position, angle }: BodyPose): void {
    const body = this.contents.body(name);
    body?.setNextKinematicTranslation(inMetres(position));
    body?.setNextKinematicRotation(shortRadians(angle));
  }

  drive(name: string, { angle, spin, stiffness, damping }: Motor): void {
    const joint = this.hinge(name);
    joint?.configureMotor(angle, spin, stiffness, damping);
    if (stiffness > 0) joint?.body2().wakeUp();
  }

  private hinge(name: string): RevoluteImpulseJoint | undefined {
    const hinge = this.contents.joints.get(name);
    const joint = hinge && this.contents.edit().getImpulseJoint(hinge.handle);
    return joint instanceof RevoluteImpulseJoint ? joint : undefined;
  }

  private change(name: string, change: (body: RigidBody) => void): void {
    const { contents } = this;
    const [body, state] = [contents.body(name), contents.bodies.get(name)?.state];
    if (!body || !state) return;
    change(body);
    contents.publish(name, body, state.spec, state.angle, state.before);
  }

  private newBody(name: string, { kind }: BodySpec, { position, angle }: BodyPose): RigidBody {
    const { x, y } = inMetres(position);
    const description = new RigidBodyDesc(TYPES[kind]).setTranslation(x, y).setRotation(shortRadians(angle));
    const body = this.contents.edit().createRigidBody(description);
    this.contents.names.set(body.handle, name);
    return body;
  }

  private fit(body: RigidBody, { fixtures, mass, family }: BodySpec): void {
    const world = this.contents.edit();
    this.wakeAround(body);
    while (body.numColliders() > 0) world.removeCollider(body.collider(0), true);
    const area = fixtures.reduce((sum, { shape }) => sum + areaOf(shape), 0) / (PIXELS_PER_METRE * PIXELS_PER_METRE);
    for (const { shape, bounce, friction, leans } of fixtures) {
      const collider = colliderOf(shape)
        ?.setDensity(mass / area)
        .setRestitution(bounce)
        .setFriction(bounded(friction))
        .setRestitutionCombineRule(ruleFor(leans?.bounce))
        .setFrictionCombineRule(ruleFor(leans?.friction))
        .setActiveHooks(family === undefined ? ActiveHooks.NONE : ActiveHooks.FILTER_CONTACT_PAIRS);
      if (collider) world.createCollider(collider, body);
    }
    // Without a mass it would hang in the air.
    body.setAdditionalMassProperties(body.numColliders() === 0 ? mass : 0, STILL, 0, true);
    body.recomputeMassPropertiesFromColliders();
  }

  /** What sleeps on a body has to notice that it has changed. */
  private wakeAround(body: RigidBody): void {
    const world = this.contents.edit();
    const near: (RigidBody | null)[] = [];
    for (let i = 0; i < body.numColliders(); i++)
      world.contactPairsWith(body.collider(i), (other: Collider | null) => near.push(other?.parent() ?? null));
    for (const other of near) if (other?.isDynamic()) other.wakeUp();
  }
}
