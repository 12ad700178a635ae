const AGENCIES = `AP AFP Reuters REUTERS UPI CNN CNNMoney Xinhua dpa DPA EFE ANSA PTI IANS ANI AAP CP
  TASS Kyodo Yonhap Bloomberg BBC NPR CBS NBC ABC FOX NYT TNS RNS BUSINESS_WIRE GLOBE_NEWSWIRE`;

/** The cities that wire stories name without their state or country. */
const CITIES = `ABU_DHABI ABUJA ADDIS_ABABA ALGIERS AMMAN AMSTERDAM ANKARA ATHENS ATLANTA AUSTIN
  BAGHDAD BALTIMORE BANGKOK BARCELONA BEIJING BEIRUT BELFAST BELGRADE BERLIN BOGOTA BOSTON BRASILIA
  BRUSSELS BUCHAREST BUDAPEST BUENOS_AIRES CAIRO CALGARY CANBERRA CAPE_TOWN CARACAS CHICAGO
  CINCINNATI CLEVELAND COPENHAGEN DALLAS DAMASCUS DENVER DETROIT DHAKA DOHA DUBAI DUBLIN EDINBURGH
  FRANKFURT GAZA GENEVA GUATEMALA_CITY HANOI HAVANA HELSINKI HONG_KONG HONOLULU HOUSTON INDIANAPOLIS
  ISLAMABAD ISTANBUL JAKARTA JERUSALEM JOHANNESBURG KABUL KIEV KUALA_LUMPUR KUWAIT_CITY KYIV LAGOS
  LAS_VEGAS LIMA LISBON LONDON LOS_ANGELES LUXEMBOURG MADRID MANILA MELBOURNE MEXICO_CITY MIAMI MILAN
  MILWAUKEE MINNEAPOLIS MONTREAL MOSCOW MUMBAI MUNICH NAIROBI NASHVILLE NEW_DELHI NEW_ORLEANS
  NEW_YORK OKLAHOMA_CITY ORLANDO OSLO OTTAWA PANAMA_CITY PARIS PHILADELPHIA PHOENIX PITTSBURGH PRAGUE
  QUEBEC RIO_DE_JANEIRO RIYADH ROME SACRAMENTO SALT_LAKE_CITY SAN_ANTONIO SAN_DIEGO SAN_FRANCISCO
  SANTIAGO SAO_PAULO SEATTLE SEOUL SHANGHAI SINGAPORE ST._LOUIS STOCKHOLM SYDNEY TAIPEI TALLAHASSEE
  TEHRAN TEL_AVIV THE_HAGUE TOKYO TORONTO UNITED_NATIONS VANCOUVER VATICAN_CITY VIENNA WARSAW
  WASHINGTON WELLINGTON ZURICH`;

/** States as wire stories write them, and countries. */
const REGIONS = `Ala. Alaska Ariz. Ark. Calif. Colo. Conn. D.C. Del. Fla. Ga. Hawaii Idaho Ill. Ind.
  Iowa Kan. Ky. La. Maine Md. Mass. Mich. Minn. Miss. Mo. Mont. Neb. Nev. N.H. N.J. N.M. N.Y. N.C.
  N.D. Ohio Okla. Ore. Pa. R.I. S.C. S.D. Tenn. Texas Utah Vt. Va. Wash. W.Va. Wis. Wyo. California
  Florida Afghanistan Algeria Argentina Australia Austria Bangladesh Belgium Brazil Cambodia Canada
  Chile China Colombia Congo Cuba Denmark Egypt England Ethiopia Finland France Gaza_Strip Germany
  Greece Haiti Honduras Hungary India Indonesia Iran Iraq Ireland Israel Italy Japan Jordan Kenya
  Lebanon Libya Malaysia Mexico Morocco Myanmar Nepal Netherlands New_Zealand Nicaragua Nigeria
  Northern_Ireland Norway Pakistan Peru Philippines Poland Portugal Puerto_Rico Russia Saudi_Arabia
  Scotland Serbia Somalia South_Africa South_Korea Spain Sri_Lanka Sudan Sweden Switzerland Syria
  Taiwan Tanzania Thailand Turkey Uganda Ukraine Venezuela Vietnam West_Bank Yemen Zimbabwe`;

const TOWN_STARTS = "EAST EL FORT LA LAKE LAS LOS MOUNT NEW NORTH PORT SAN SANTA SOUTH ST. WEST";
const TOWN_ENDS = "BAY BEACH CITY CREEK FALLS HEIGHTS HILL HILLS ISLAND PARK RAPIDS SPRINGS VALLEY";

const itemsOf = (list: string): string[] =>
  list.split(/\s+/).map((item) => item.replaceAll("_", " "));
const anyOf = (list: string): string => `(?:${itemsOf(list).join("|").replaceAll(".", "\\.")})`;

const titleCased = (list: string): string =>
  list.replace(/(?<=[A-Z])[A-Z]+/g, (rest) => rest.toLowerCase());

// As alternatives of one pattern, the places would take longer to compile than a summary takes.
const IN_CAPITALS = new Set(itemsOf(CITIES));
const IN_TITLE_CASE = new Set(itemsOf(titleCased(CITIES)));
const KNOWN_REGIONS = new Set(itemsOf(REGIONS));

/** One word, but for those that towns' names share: in "FALSE DELPHI, Ind." only one is the town. */
const TOWN = new RegExp(
  `^(?:${anyOf(TOWN_STARTS)} )?[A-ZÀ-Þ][A-ZÀ-Þ']{2,20}(?: ${anyOf(TOWN_ENDS)})?$`,
);
const DATE =
  /, (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.? \d\d?(?:, \d{4})?$/;
const CALL_SIGN = "[KW][A-Z]{2,3}(?:-TV)?";
const DASH = " ?(?:--|[—–]|[_-](?= ))";
const CREDIT = `\\((?:${anyOf(AGENCIES)}\\)${DASH}|CNN\\)(?! ?[—–-]))`;
const NAME = "[A-ZÀ-Þ\\d][A-Za-zÀ-Þ\\d'.]{0,20}";
/** Its groups are what may be a place with a date, and an agency's credit. */
const SHAPE = new RegExp(
  `(${NAME}(?:,? ${NAME}){0,9})?(?:((?:--)? ?${CREDIT})|(?: ?\\(${CALL_SIGN}\\))?${DASH})(?= ?["\`“'A-Z])`,
  "y",
);

function isPlace(name: string, hasAgency: boolean): boolean {
  const [town, region, more] = name.split(", ");
  if (more !== undefined || (region !== undefined && !KNOWN_REGIONS.has(region))) return false;
  // Without an agency after it, "Paris —" may as well name a speaker or a subject.
  return (
    IN_CAPITALS.has(town) ||
    (hasAgency && IN_TITLE_CASE.has(town)) ||
    (region !== undefined && TOWN.test(town))
  );
}

/**
 * Where a dateline at `from` ends, or `from`: "LISBON, Portugal (AP) _", "(CNN) --", "PARIS —". Each
 * of its parts is a known one, since any other word may be part of what is said: "UNCONFIRMED (AP)
 * — The water is safe."
 */
export function skipDateline(text: string, from: number): number {
  SHAPE.lastIndex = from;
  const [whole, place, credit] = SHAPE.exec(text) ?? [""];
  const isKnown = place ? isPlace(place.replace(DATE, ""), Boolean(credit)) : credit?.[0] === "(";
  return isKnown ? from + whole.length : from;
}
