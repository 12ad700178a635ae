// What mail programs and their users write around a message, in the commonest languages.

/** Matches any of `phrases`, which commas separate, at the start of a line and before `rest`. */
function opening(phrases: string, rest: string): RegExp {
  return new RegExp(`^\\*?(?:${phrases.split(/,\s+/).join("|")})${rest}`, "i");
}

const COLON = "\\s?[:：]";

const SENDER =
  "from, von, de, da, van, od, från, fra, kimden, от, 差出人, 发件人, 寄件者, 보낸 사람";
const SUBJECT = `subject, betreff, objet, asunto, assunto, oggetto, onderwerp, temat, ämne, emne,
  konu, тема, 件名, 主题, 主旨, 제목`;
const DATE = `sent, date, gesendet, datum, envoyé, enviad[ao](?: e[lm])?, fecha, inviato, data,
  verzonden, wysłano, skickat, sendt, gönderildi, отправлено, дата, 送信日時, 发送时间, 寄件日期, 보낸 날짜`;
const OTHER = `to, cc, reply-to, importance, attachments, an, à, para, a, aan, do, till?, kime, кому,
  宛先, 收件人, 收件者, 받는 사람`;

export const SENDER_FIELD = opening(SENDER, COLON);
export const SUBJECT_FIELD = opening(SUBJECT, COLON);
export const HEADER_FIELD = opening([SENDER, SUBJECT, DATE, OTHER].join(", "), COLON);

/** A gateway may have put a tag such as `[EXTERNAL]` first. */
export const FORWARD_SUBJECT =
  /^\s*(\[[^\]]*\]\s*)?(fwd?|wg|tr|rv|enc|i|doorst|pd|vb|转发|転送|전달)\s?[:：]/i;

export const SIGN_OFF = opening(
  `(?:(?:best|kind|warm|many|with|thanks and|all the) )*(?:regards|wishes|thanks|thank you|best),
  cheers, sincerely, yours \\w+, (?:(?:mit )?freundlichen?|viele|beste|liebe) grü(?:ß|ss)en?,
  (?:bien )?cordialement, saludos, un saludo, atentamente, cordiali saluti, atenciosamente,
  met vriendelijke groet(?:en)?, pozdrawiam, med vänliga? hälsning(?:ar)?, с уважением`,
  "[,.!]?\\s*$",
);

export const DEVICE = opening(
  `sent from my, get outlook for, von meinem(?=.*gesendet$), envoyé de mon, enviado desde mi,
  enviado do meu`,
  " [\\w ]{1,30}$",
);

export const DISCLAIMER = new RegExp(
  `^[^\\w\\n]{0,20}(${[
    "(confidentiality|legal) notice",
    "disclaimer:",
    "(this|the information (\\w+ )?in this|the contents? of this) (e-?mail|message|communication|transmission)\\b.{0,100}\\b(confidential|privileged|intended (only|solely))",
    "if you (are not the intended recipient|have received this \\S+ in error)",
    "(please )?(consider|think (of|about)) the environment before",
    "diese (e-?mail|nachricht)\\b.{0,80}\\bvertraulich",
    "ce (message|courriel)\\b.{0,100}\\bconfidentiel",
    "este (mensaje|correo)\\b.{0,100}\\bconfidencial",
  ].join("|")})`,
  "i",
);

export const POSTSCRIPT = /^\s*(p\.? ?(p\.? ?)?[sd]\b|n\.?b\b|追伸)[.:,)\s-]+(?=\D)/i;

export const GATEWAY_NOTICE =
  /^[[*]*((caution|warning|external( e-?mail)?)\W{1,5})?this (e-?mail|message) (originated|was sent|came) from (outside|an external (source|sender))/i;
