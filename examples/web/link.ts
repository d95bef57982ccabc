// Stands in for a network, in one direction. Messages arrive late and in order, as over a WebSocket.
export class Link<Message> {
  readonly #inFlight: { message: Message; sentAt: number }[] = [];

  send(message: Message, now: number): void {
    this.#inFlight.push({ message: structuredClone(message), sentAt: now });
  }

  /** The messages that have been on their way for `delay` or longer. */
  receive(now: number, delay: number): Message[] {
    const due = this.#inFlight.filter(({ sentAt }) => sentAt + delay <= now).length;
    return this.#inFlight.splice(0, due).map(({ message }) => message);
  }
}
