page.room.asleep:
  es: "{count} {count|monstruo|monstruos} por despertar"
  en: "{count} {count|monster|monsters} to wake"
