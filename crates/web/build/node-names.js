// What the real Node has, by which the stand-in for it tells a missing feature from a learner's typo.
import fs from "node:fs";
import { builtinModules } from "node:module";
import { Socket } from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { PassThrough } from "node:stream";
import util from "node:util";

/** @type {(object: object | null) => string[]} */
const membersOf = (object) =>
  object ? [...Object.getOwnPropertyNames(object), ...membersOf(Object.getPrototypeOf(object))] : [];

// A socket has what standard input and output have, when they are pipes.
const instances = [new Socket(), readline.createInterface(new PassThrough())];
const objects = [fs, fs.promises, os, path, readline, util, process, console, Buffer, ...instances];

export const nodeNames = {
  modules: builtinModules,
  members: [...new Set(objects.flatMap(membersOf))].sort(),
};
