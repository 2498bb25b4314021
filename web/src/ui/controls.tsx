import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

import { Icon, type IconName } from "./Icon";
import { capitalised } from "./words";

/** For a field that holds code, which a browser must not correct. */
export const CODE_FIELD = { class: "code", spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** A `bare` button shows only its icon, and a `shy` one does so on a phone. */
  look?: "bare" | "shy" | "primary" | "primary shy";
  disabled?: boolean;
  isPressed?: boolean;
  onClick(): void;
}

export function Button({ label, icon, look, disabled, isPressed, onClick }: ButtonProps): JSX.Element {
  // A button that became truly disabled would lose the keyboard's place.
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={look === "bare" ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={isPressed}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{label}</span>
    </button>
  );
}

interface ChoiceProps<T> {
  legend: string;
  options: [value: T, content: ComponentChildren, title?: string][];
  value: T;
  onChange(value: T): void;
}

export function Choice<T>({ legend, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="field" role="radiogroup" aria-label={legend}>
      <span class="legend">{legend}</span>
      <div class="choice">
        {options.map(([option, content, title]) => (
          <label title={title}>
            <input
              type="radio"
              name={name}
              aria-label={title}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {content}
          </label>
        ))}
      </div>
    </div>
  );
}

interface TabsProps<T> {
  names: readonly T[];
  value: T;
  onChange(value: T): void;
}

export function Tabs<T extends string>({ names, value, onChange }: TabsProps<T>): JSX.Element {
  function steer({ key, currentTarget }: KeyboardEvent): void {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
    const next = step && (currentTarget as HTMLElement).children[(names.indexOf(value) + step) % names.length];
    if (next instanceof HTMLElement) next.focus();
  }

  return (
    <div class="tabs" role="tablist" onKeyDown={steer}>
      {names.map((name) => (
        <button
          type="button"
          role="tab"
          aria-selected={name === value}
          tabindex={name === value ? 0 : -1}
          onClick={() => onChange(name)}
          onFocus={() => name !== value && onChange(name)}
        >
          {capitalised(name)}
        </button>
      ))}
    </div>
  );
}

interface StepperProps {
  noun: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ noun, value, least, most, onChange }: StepperProps): JSX.Element {
  return (
    <div class="field">
      <span class="legend">{noun}</span>
      <div class="stepper">
        <Button
          label={`Fewer ${noun}`}
          icon="minus"
          look="bare"
          disabled={value <= least}
          onClick={() => onChange(value - 1)}
        />
        <span>{value}</span>
        <Button
          label={`More ${noun}`}
          icon="plus"
          look="bare"
          disabled={value >= most}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </div>
  );
}

interface DialogProps {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : ""} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button label="Close" icon="close" look="bare" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
