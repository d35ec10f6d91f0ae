<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  <url><loc>{{ config.url }}</loc></url>
  <url><loc>{{ config.url }}solve.html</loc></url>
{% for pages in brand.articles.values() %}
{% for page, path in pages.items() %}
  <url>
    <loc>{{ config.url }}{{ path }}</loc>
{% for tag, address in brand.alternates(page).items() %}
    <xhtml:link rel="alternate" hreflang="{{ tag }}" href="{{ address }}"/>
{% endfor %}
  </url>
{% endfor %}
{% endfor %}
</urlset>
