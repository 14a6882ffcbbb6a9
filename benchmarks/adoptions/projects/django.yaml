title: Django, with a database and pages behind a login
make:
  - echo Django==6.0.11 > requirements.txt && pip install -q -r requirements.txt
  - django-admin startproject library . && python manage.py startapp books
  - replace:
      - {file: library/settings.py, old: "INSTALLED_APPS = [", new: "INSTALLED_APPS = [\n    'books',"}
    files:
      .gitignore: |
        __pycache__/
        db.sqlite3
      library/urls.py: |
        import django
        from django.contrib.auth.decorators import login_required
        from django.urls import include, path
        from django.views.generic import CreateView, ListView

        from books.models import Book

        page = {"model": Book, "extra_context": {"version": django.get_version()}}
        urlpatterns = [
            path("", login_required(ListView.as_view(**page))),
            path("new/", login_required(CreateView.as_view(**page, fields=["title", "author"], success_url="/"))),
            path("accounts/", include("django.contrib.auth.urls")),
        ]
      books/models.py: |
        from django.db import models


        class Book(models.Model):
            title = models.CharField(max_length=100)
            author = models.CharField(max_length=100)
      books/fixtures/books.json: |
        [{"model": "books.book", "pk": 1, "fields": {"title": "Middlemarch", "author": "George Eliot"}},
         {"model": "books.book", "pk": 2, "fields": {"title": "Persuasion", "author": "Jane Austen"}},
         {"model": "books.book", "pk": 3, "fields": {"title": "Kidnapped", "author": "R. L. Stevenson"}}]
      books/static/books.css: |
        body { max-width: 48rem; margin: 0 auto; padding: 1.5rem; font: 1rem/1.5 sans-serif; color: #222; }
        nav { display: flex; gap: 1.5rem; align-items: center; }
        table { width: 100%; border-collapse: collapse; }
        th, td { padding: 0.5rem; border-bottom: 1px solid #ccc; text-align: left; }
        label { display: block; }
        input, button { padding: 0.5rem; font: inherit; }
        footer { margin-top: 2rem; color: #555; }
      books/templates/base.html: |
        {% load static %}<!doctype html>
        <html lang="en">
        <meta name="viewport" content="width=device-width">
        <title>Library</title>
        <link rel="stylesheet" href="{% static 'books.css' %}">
        {% if user.is_authenticated %}
        <nav>
          <a href="/">Books</a> <a href="/new/">Add a book</a>
          <form method="post" action="{% url 'logout' %}">{% csrf_token %}<button>Log out</button></form>
        </nav>
        {% endif %}
        <main>{% block main %}{% endblock %}</main>
        <footer>Made with Django {{ version }}</footer>
        </html>
      books/templates/registration/login.html: |
        {% extends "base.html" %}{% block main %}
        <h1>Log in</h1>
        <form method="post">{% csrf_token %}{{ form.as_p }}<input type="hidden" name="next" value="/"><button>Log in</button></form>
        {% endblock %}
      books/templates/books/book_list.html: |
        {% extends "base.html" %}{% block main %}
        <h1>Books</h1>
        <table>
          <tr><th>Title</th><th>Author</th></tr>
          {% for book in object_list %}<tr><td>{{ book.title }}</td><td>{{ book.author }}</td></tr>{% endfor %}
        </table>
        <details><summary>Loans</summary><p>Books are lent for three weeks.</p></details>
        {% endblock %}
      books/templates/books/book_form.html: |
        {% extends "base.html" %}{% block main %}
        <h1>Add a book</h1>
        {% if perms.books.add_book %}<form method="post">{% csrf_token %}{{ form.as_p }}<button>Save</button></form>{% endif %}
        {% endblock %}
  - python manage.py makemigrations && python manage.py migrate && python manage.py loaddata books
  - DJANGO_SUPERUSER_PASSWORD=example-password python manage.py createsuperuser --noinput --username tester --email t@example.test
adopt:
  - files:
      conftest.py: |
        from playwright.sync_api import expect


        def pytest_taste_sign_in(page, url):
            page.goto(f"{url}/accounts/login/")
            page.get_by_label("Username").fill("tester")
            page.get_by_label("Password").fill("example-password")
            page.get_by_role("button", name="Log in").click()
            expect(page.get_by_role("button", name="Log out")).to_be_visible()
harmless:  # a new column, with its migration
  steps:
    - replace:
        - {file: books/models.py, old: "    author =", new: "    shelf = models.IntegerField(db_default=1)\n    author ="}
        - {file: books/templates/books/book_list.html, old: "</th></tr>", new: "</th><th>Shelf</th></tr>"}
        - {file: books/templates/books/book_list.html, old: "</td></tr>", new: "</td><td>{{ book.shelf }}</td></tr>"}
    - python manage.py makemigrations && python manage.py migrate
harmful:  # a misspelt condition drops a form
  rule: lost
  steps:
    - replace: [{file: books/templates/books/book_form.html, old: "if perms.books", new: "if perm.books"}]
deliberate:  # the footer is meant to be faint
  rule: contrast
  steps:
    - replace: [{file: books/static/books.css, old: "color: #555", new: "color: #bbb"}]
upgrade:
  steps:
    - echo Django==6.1.4 > requirements.txt && pip install -q -r requirements.txt
